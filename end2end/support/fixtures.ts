import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { type Settings, Site } from "./site.ts";

interface Fixtures {
  /** The demo, started for this test. The page's relative URLs point at it. */
  site: Site;
  /** Starts another site, which stops with the test. */
  launch: (command: "demo" | "serve", settings?: Settings) => Promise<Site>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use) => {
    const sites: Site[] = [];
    await use(async (command, settings) => {
      const site = await Site.start(command, settings);
      sites.push(site);
      return site;
    });
    await Promise.all(sites.map((site) => site.stop()));
  },
  site: async ({ launch }, use) => use(await launch("demo")),
  baseURL: async ({ site }, use) => use(site.url),
});

export { expect };

/** Counted from the operator's today, as YYYY-MM-DD. */
export function day(daysAhead: number): string {
  return new Date(Date.now() + daysAhead * 86_400_000).toLocaleDateString("sv", { timeZone: "Europe/Istanbul" });
}

/** Collects uncaught errors and console errors, CSP violations among them. */
export function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  return errors;
}

/** WCAG 2.2 AA by axe-core, wide in light and narrow in dark, and no sideways scrolling at 320 pixels. */
export async function expectAccessible(page: Page): Promise<void> {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  for (const [width, colorScheme] of [
    [320, "dark"],
    [1280, "light"],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
    expect.soft(found, `${page.url()} at ${width} pixels`).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `width of ${page.url()}`).toBeLessThanOrEqual(width);
  }
}
