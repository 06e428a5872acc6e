import type { Page } from "@playwright/test";
import { expect, expectAccessible, test, watchErrors } from "../support/fixtures.ts";

const september = { from: "2091-09-01", to: "2091-09-30" };
const prices = "select price::int, count(*)::int from tariffs where date >= '2091-09-01' group by 1 order by 1";

/** What Chromium hands an agent. `callTool` gives null for a tool that leaves the page. */
async function callAsBrowserAgent(page: Page, input: Record<string, string>): Promise<unknown> {
  const session = await page.context().newCDPSession(page);
  const output = new Promise((resolve) => session.on("WebMCP.toolResponded", (response) => resolve(response.output)));
  await session.send("WebMCP.enable");
  const { frameTree } = await session.send("Page.getFrameTree");
  await session.send("WebMCP.invokeTool", { frameId: frameTree.frame.id, toolName: "preview_tariff_change", input });
  return output;
}

test.beforeEach(async ({ site, context }) => {
  await site.signIn(context, "office");
  await site.sql(
    `insert into tariffs (date, flight_id, price, seats)
     select date, id, 20000, 28 from flights, generate_series($1::date, $2, '1 day') date where code = 'standard'`,
    september.from,
    september.to,
  );
});

test("an agent gets as far as the preview, and a person applies it", async ({ page, site }) => {
  const errors = watchErrors(page);
  const toolNames = async (): Promise<string[]> => (await page.webmcp.tools()).map((tool) => tool.name);
  await page.goto("/admin/tariffs");
  await expect.poll(toolNames).toEqual(["preview_tariff_change"]);

  await page.webmcp.callTool("preview_tariff_change", {
    ...september,
    weekdays: ["saturday", "sunday"],
    flights: ["standard"],
    price_change: "raise_by_percent",
    price_value: "10",
  });
  await expect(page.locator("#summary")).toContainText("This changes 10 tariffs");
  expect(await toolNames()).toEqual([]);
  expect(await site.sql(prices)).toEqual([{ price: 20000, count: 30 }]);

  await page.locator("form#apply button").click();
  await expect(page.getByRole("status")).toHaveText("Saved.");
  expect(await site.sql(prices)).toEqual([
    { price: 20000, count: 20 },
    { price: 22000, count: 10 },
  ]);
  expect(errors).toEqual([]);

  await page.goto("/admin/tariffs/range");
  await expect.poll(toolNames).toHaveLength(1);
  expect(await callAsBrowserAgent(page, { from: "2091-09-03", to: "2091-09-07", price_value: "210" })).toMatchObject([
    { ok: true, applied: false, tariffs_to_change: 5, changes: ["Standard, 3–7 September 2091: €200 → €210"] },
  ]);

  await page.locator("#back").click();
  await expect.poll(toolNames).toHaveLength(1);
  expect(await callAsBrowserAgent(page, { from: september.to, to: september.from })).toMatchObject([
    { ok: false, errors: [{ field: "to", message: "The last day is before the first." }] },
  ]);
  await expect(page.locator("#to")).toBeFocused();
  await expectAccessible(page);
});

test("the calendars and the day form are accessible", async ({ page }) => {
  await page.goto("/admin/tariffs?flight=standard&date=2091-01-01");
  await expectAccessible(page);
  await page.getByRole("link", { name: "September" }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "10 September 2091" }).click();
  await page.locator("#price").fill("much");
  await page.locator("form#day button").click();
  await expect(page.locator("#price")).toBeFocused();
  await expectAccessible(page);
});

test("an upload's problems, its preview and the history are accessible", async ({ page }) => {
  const upload = async (price: string): Promise<void> => {
    const buffer = Buffer.from(`date,flight,price,seats\n2091-09-10,standard,${price},28`);
    await page.locator("#file").setInputFiles({ name: "prices.csv", mimeType: "text/csv", buffer });
    await page.locator("form#upload button").click();
  };
  await page.goto("/admin/tariffs/files");
  await upload("much");
  await expect(page.locator("#problems")).toContainText("Row 2");
  await expectAccessible(page);
  await upload("24.90");
  await expect(page.locator("#slips")).toContainText("€24.90 is far from the present €200");
  await expectAccessible(page);
  await page.locator("form#apply button").click();
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator(".tariff-history")).toContainText("File prices.csv");
  await expectAccessible(page);
});
