// Run by bin/faults.

import { parseArgs } from "node:util";
import type { Site } from "../support/site.ts";
import { withstandAbuse } from "./abuse.ts";
import { surviveOutages } from "./outages.ts";
import { main, Postgres, startSite } from "./programs.ts";
import { conformToSchema } from "./schema.ts";

async function onDemo(part: (site: Site) => Promise<void>): Promise<void> {
  const postgres = await Postgres.start();
  const site = await startSite("demo", { DAYBREAK_LOG: "warn" });
  await part(site);
  await site.halt();
  await postgres.stop();
}

// Twenty-five seconds outlasts the time limits on both the bank and the mail server.
const PARTS: Record<string, () => Promise<void>> = {
  iyzico: () => surviveOutages({ provider: "iyzico", stallSeconds: [2, 25, 2] }),
  stripe: () => surviveOutages({ provider: "stripe", stallSeconds: [2, 25, 2] }),
  abuse: () => onDemo((site) => withstandAbuse(site, 100_000)),
  schema: () => onDemo(conformToSchema),
};

await main(async () => {
  const { values, positionals } = parseArgs({ options: { short: { type: "boolean" } }, allowPositionals: true });
  if (values.short) return surviveOutages({ provider: "iyzico", stallSeconds: [2] });
  for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
    const part = PARTS[name];
    if (!part) throw new Error(`No part is called ${name}. Choose from: ${Object.keys(PARTS).join(", ")}`);
    console.log(`\n${name}`);
    await part();
  }
});
