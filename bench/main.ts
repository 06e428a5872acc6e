// Run by bin/bench. The server, Postgres and the load share the machine, so compare ratios.

import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { main, Postgres } from "../end2end/faults/programs.ts";
import { admin } from "./admin.ts";
import { browser } from "./browser.ts";
import { chores } from "./chores.ts";
import { holds } from "./holds.ts";
import { pages } from "./pages.ts";
import { scores } from "./scores.ts";

/** Each takes the seconds of load for a rate, which also sets the number of tries for a median. */
const SECTIONS: Record<string, (effort: number) => Promise<void>> = { pages, browser, scores, holds, chores, admin };

await main(async () => {
  const { values, positionals } = parseArgs({ options: { seconds: { type: "string", default: "5" } }, allowPositionals: true });
  assert.ok(/^[1-9]\d?$/.test(values.seconds), "--seconds takes a whole number from 1 to 99");
  const names = Object.keys(SECTIONS);
  const chosen = (positionals.length ? positionals : names).map((name) => SECTIONS[name] ?? assert.fail(`Choose from: ${names.join(", ")}`));
  await Postgres.start();
  console.log(`One run on ${availableParallelism()} cores. The baseline, in bench/baseline-next, is a far simpler page than Daybreak's.`);
  for (const section of chosen) await section(Number(values.seconds));
});
