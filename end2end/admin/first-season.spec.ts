import { call, openWithTools } from "../support/agent.ts";
import { day, expect, test } from "../support/fixtures.ts";

test("from an empty database to a priced season, whose changes reach an open tab", async ({ page, browser, launch }) => {
  const site = await launch("serve");
  const link = /http\S+/.exec(await site.run("staff", "add", "owner@example.com"))?.[0] ?? "";
  const password = "correct horse battery";
  const submit = async (form: string, values: Record<string, string>) => {
    for (const [name, value] of Object.entries(values)) await page.locator(`${form} [name=${name}]`).fill(value);
    await Promise.all([page.waitForEvent("load"), page.locator(`${form} .primary`).click()]);
    await expect(page.locator("[role=alert], .wrong")).toHaveCount(0);
  };
  const follow = async (step: string) => {
    await page.goto(`${site.url}/admin`);
    await page.locator(`#checklist a[href^="${step}"]`).first().click();
  };

  await page.goto(link);
  await submit("main form", { password, repeat: password });
  await follow("/admin/settings");
  await submit("#settings", { name: "Test Balloons", email: "office@example.com", phone: "+90 555 000 00 00" });
  await page.goto(`${site.url}/admin/flights/new`);
  await submit("#flight", { name_en: "Sunrise" });
  await follow("/admin/tariffs");
  await submit("#range", { from: day(10), to: day(190), price_value: "199", seats: "20" });
  await submit("#apply", {});
  expect(await site.sql("select count(*)::int from tariffs where price = 19900")).toEqual([{ count: 181 }]);

  const guest = await browser.newPage();
  await guest.clock.install();
  await openWithTools(guest, `${site.url}/en/book?date=${day(50)}`);
  await expect(guest.locator("#total")).toHaveText("€398");
  await expect(guest.locator("body")).not.toContainText("Sample");
  const changePrice = async (price: string) => {
    await page.goto(`${site.url}/admin/tariffs/day?flight=sunrise&date=${day(50)}`);
    await submit("#day", { price });
  };

  await changePrice("229,50");
  await guest.clock.fastForward(16_000);
  await expect(guest.locator("#total")).toHaveText("€459");
  await changePrice("249");
  expect((await call(guest, "get_price_for_date", { date: day(50) })).flights).toMatchObject([{ price_per_person: "249.00" }]);
  await expect(guest.locator("#total")).toHaveText("€498");
  await guest.close();
});
