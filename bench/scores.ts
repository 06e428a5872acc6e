// Lighthouse's scores for a phone.

import { startSite } from "../end2end/faults/programs.ts";
import { lighthouse } from "../end2end/support/lighthouse.ts";

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];

export async function scores(): Promise<void> {
  const site = await startSite("demo");
  console.log(`\n| Lighthouse, mobile | ${CATEGORIES.join(" | ")} | layout shift |\n|---|--:|--:|--:|--:|--:|`);
  for (const path of ["/en", "/en/book", "/en/flight-status"]) {
    const { categories, audits } = await lighthouse(site.url + path, CATEGORIES);
    const figures = CATEGORIES.map((name) => Math.round((categories[name]?.score ?? Number.NaN) * 100));
    console.log(`| \`${path}\` | ${figures.join(" | ")} | ${audits["cumulative-layout-shift"]?.numericValue?.toFixed(3)} |`);
  }
  await site.stop();
}
