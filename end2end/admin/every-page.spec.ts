import { toolNames } from "../support/agent.ts";
import { day, expect, expectAccessible, test } from "../support/fixtures.ts";
import { book } from "../support/guest.ts";

test("every staff page that a link leads to is accessible in Turkish, and only the range form is a tool", async ({ page, site, context }) => {
  test.setTimeout(300_000);
  await book(page, day(2));
  await site.sql("update bookings set total = total + 5000");
  await site.signIn(context);
  await site.sql("update staff set language = 'tr'");
  const kind = (url: string) => new URL(url, site.url).pathname.replaceAll(/\d[\d-]*/g, "N");
  const queue = new Map([`/admin/day/${day(2)}`, "/admin"].map((url) => [kind(url), url]));

  for (const url of queue.values()) {
    expect((await page.goto(url))?.status(), url).toBe(200);
    await expectAccessible(page);
    expect(await toolNames(page), url).toEqual((await page.locator("form#range").count()) ? ["preview_tariff_change"] : []);
    const links = await page.locator('a[href^="/admin"]').evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
    for (const link of links) if (!queue.has(kind(link)) && !link.includes("format=")) queue.set(kind(link), link);
  }
  expect(queue.size).toBeGreaterThan(30);
});
