import { call, openWithTools } from "../support/agent.ts";
import { day, expect, expectAccessible, test } from "../support/fixtures.ts";
import { book, guest, reachSummary } from "../support/guest.ts";

test.slow();

test("the public pages", async ({ page }) => {
  const lookup = `/en/agents/get_price_for_date?date=${day(9)}`;
  for (const url of ["/en", "/de/book", "/ko/flight-status", "/tr/terms", "/ja/privacy", "/es/find-booking", lookup, "/zh/nowhere"]) {
    await page.goto(url);
    await expectAccessible(page);
  }
});

test("the booking form with an agent's marks, errors and a full date", async ({ page, site }) => {
  await site.sql("update tariffs set seats = case when date = $1 then 0 else 3 end where date between $1 and $2", day(45), day(47));
  await openWithTools(page, `/en/book?date=${day(45)}`);
  await call(page, "prefill_booking_form", { full_name: guest.full_name });
  await call(page, "get_price_for_date", { date: day(45) });
  await page.locator("#continue").click();
  await expect(page.locator(".wrong")).toHaveCount(2);
  await expectAccessible(page);
});

test("the way to the bank, and the guest's own pages", async ({ page }) => {
  await reachSummary(page, day(20));
  await page.locator("#pay").click();
  await expectAccessible(page);
  await page.locator("#decline").click();
  await expectAccessible(page);
  const own = await book(page, day(20));
  for (const url of [own, `${own}/move`, `${own}/move?date=${day(25)}`, `${own}/cancel`, `${own}/receipt`, "/demo/outbox"]) {
    await page.goto(url);
    await expectAccessible(page);
  }
  await page.goto(`${own}/passengers`);
  await page.locator("#weight_kg-1").fill("heavy");
  await page.locator("#manifest button").click();
  await expect(page.locator("#weight_kg-1")).toBeFocused();
  await expectAccessible(page);
});
