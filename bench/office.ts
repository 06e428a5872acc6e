// A demo with a past, and an owner signed in to it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { type Fields, send, signIn } from "../end2end/faults/http.ts";
import { execute, startSite } from "../end2end/faults/programs.ts";
import type { Site } from "../end2end/support/site.ts";
import { milliseconds } from "./report.ts";

export const USUAL_BOOKINGS = 2000;

export interface Office {
  site: Site;
  owner: Fields;
}

/** Each layer is a history of that many bookings, from the same last morning backwards. */
export async function openOffice(bookings: number, layers = 1): Promise<Office> {
  const site = await startSite("demo");
  const history = ["--no-psqlrc", "--quiet", `--set=bookings=${bookings}`, `--file=${join(import.meta.dirname, "history.sql")}`];
  for (let layer = 0; layer < layers; layer++) await execute("psql", [...history, site.databaseUrl]);
  assert.deepEqual(await site.sql("select count(*)::integer from bookings"), [{ count: bookings * layers }]);
  return { site, owner: await signIn(site) };
}

/** In milliseconds. The answer must be a 200 that holds `expected`. */
export function timePage({ site, owner }: Office, path: string, expected = "<h1"): Promise<number> {
  return milliseconds(async () => {
    const { status, text } = await send(site.url + path, undefined, owner);
    assert.equal(status, 200, path);
    assert.ok(text.includes(expected), `${path} lacks ${expected}`);
  });
}
