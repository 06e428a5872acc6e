import { call, toolNames } from "../support/agent.ts";
import { expect, test } from "../support/fixtures.ts";

test("an open status page shows a new bulletin within 30 seconds, and the tool agrees", async ({ page, launch }) => {
  const site = await launch("serve");
  await page.clock.install();
  await Promise.all([page.waitForResponse(/live\/status/), page.goto(`${site.url}/en/flight-status`)]);
  await expect(page.locator("#answer")).toContainText("Not decided");
  expect(await toolNames(page)).toContain("get_flight_status");

  await site.sql(
    `insert into bulletins (sector, flag, issued_at, valid_from, valid_until, note, source)
     select sector, 'green', now(), date_trunc('day', now(), 'Europe/Istanbul'), now() + interval '5 minutes', '<b>calm</b>', 'authority'
     from unnest(enum_range(null::sector)) sector`,
  );
  await page.clock.fastForward(29_000);
  await expect(page.locator("#answer")).toHaveText("Yes: every sector is open for take-off.");
  await expect(page.locator("[data-sector=A]").first()).toContainText("“<b>calm</b>”");
  expect((await call(page, "get_flight_status")).sectors[0]).toMatchObject({ morning: "green", now: "green", source: "authority" });

  await expect(page.locator(".offline")).toBeHidden();
  await site.halt();
  await page.clock.fastForward(29_000);
  await expect(page.locator(".offline")).toBeVisible();
});
