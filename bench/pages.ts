// Requests per second, and memory afterwards.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Fields } from "../end2end/faults/http.ts";
import { megabytes } from "../end2end/faults/memory.ts";
import { startSite } from "../end2end/faults/programs.ts";
import { day } from "../end2end/support/fixtures.ts";
import { startBaseline } from "./baseline.ts";
import { printTable, type Row } from "./report.ts";
import { type Call, wrk } from "./wrk.ts";

const CLIENTS = 32;
const LANGUAGES = readdirSync(join(import.meta.dirname, "../locales")).flatMap((file) => /^(.+)\.ftl$/.exec(file)?.[1] ?? []);
/** Across the next year, and on every day of the week. */
const AHEAD = Array.from({ length: 60 }, (_, index) => day(3 + index * 6));
const LATELY = Array.from({ length: 14 }, (_, index) => day(-index));

function each(dates: string[], path: (date: string, party: number) => string): Call[] {
  return dates.map((date, index) => ({ path: path(date, 2 + (index % 4)) }));
}

function inEveryLanguage(calls: Call[]): Call[] {
  return calls.flatMap(({ path }) => LANGUAGES.map((language) => ({ path: `/${language}${path}` })));
}

function priceByMcp(date: string): Call {
  const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "get_price_for_date", arguments: { date } } };
  return { path: "/mcp", post: { type: "application/json", body: JSON.stringify(message) } };
}

const OK = /"ok": ?true/;
const BOOKING = inEveryLanguage(each(AHEAD, (date, party) => `/book?date=${date}&passengers=${party}`));
const MEASURES: [name: string, calls: Call[], success: RegExp, headers?: Fields][] = [
  ["Status page", inEveryLanguage(each(LATELY, (date) => `/flight-status?date=${date}`)), /<h1/],
  ["`/api/v1/price`", each(AHEAD, (date, party) => `/api/v1/price?date=${date}&passengers=${party}`), OK],
  ["`/api/v1/dates`", each(AHEAD, (date, party) => `/api/v1/dates?from=${date}&passengers=${party}`), OK],
  ["`/api/v1/flight-status`", each(LATELY, (date) => `/api/v1/flight-status?date=${date}`), OK],
  ["`/api/v1/policy`", [{ path: "/api/v1/policy" }], OK],
  ["`/mcp`", AHEAD.map(priceByMcp), /\\"ok\\": ?true/, { accept: "application/json, text/event-stream" }],
];

export async function pages(seconds: number): Promise<void> {
  const [site, baseline] = [await startSite("demo"), await startBaseline()];

  /** wrk reads only statuses, so each request is first sent once and its answer read. */
  const rate = async (origin: string, calls: Call[], success: RegExp, headers: Fields = {}): Promise<number> => {
    for (const { path, post } of calls) {
      const request = post ? { method: "POST", body: post.body, headers: { ...headers, "content-type": post.type } } : { headers };
      const response = await fetch(origin + path, { ...request, redirect: "error" });
      assert.equal(response.status, 200, path);
      assert.match(await response.text(), success);
    }
    return (await wrk(origin, calls, { seconds, clients: CLIENTS, headers })).perSecond;
  };
  const theirs = (headers?: Fields): Promise<number> => rate(baseline.url, [{ path: "/book" }], /id="total"/, headers);
  const ours = (headers?: Fields): Promise<number> => rate(site.url, BOOKING, /id="total"/, headers);

  // Node compiles as it goes, so the baseline's first runs are not counted.
  for (let run = 0; run < 3; run++) await theirs();
  const [plain, gzip] = [await theirs(), { "accept-encoding": "gzip" }];
  const rows: Row[] = [
    [`Booking page, ${AHEAD.length} dates in ${LANGUAGES.length} languages`, await ours(), plain],
    ["The same, both with gzip", await ours(gzip), await theirs(gzip)],
  ];
  for (const [name, ...measure] of MEASURES) rows.push([name, await rate(site.url, ...measure), plain]);
  printTable(`Requests/s, ${CLIENTS} clients`, "Daybreak", "Baseline's page", rows);
  const memory: Row = ["Server memory after load, MB", megabytes(site.pid), megabytes(baseline.server.child.pid)];
  printTable("Less is better", "Daybreak", "Baseline", [memory]);
  await Promise.all([site.stop(), baseline.server.stop()]);
}
