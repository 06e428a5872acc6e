import { call, formValues, openWithTools, tenthOfSeptember, toolNames } from "../support/agent.ts";
import { day, expect, test, watchErrors } from "../support/fixtures.ts";
import { book, guest, typeDetails } from "../support/guest.ts";

const date = tenthOfSeptember();

test("an agent finds the price and fills the form, and the guest pays", async ({ page, site }) => {
  const errors = watchErrors(page);
  await openWithTools(page);

  const price = await call(page, "get_price_for_date", { date, passengers: 2 });
  expect(price.flights[0]).toEqual({ flight: "standard", available: true, seats_left: 28, price_per_person: "249.00", total: "498.00" });
  const details = { ...guest, full_name: "İpek Işık", country: "Türkiye" };
  const filled = await call(page, "prefill_booking_form", { date, passengers: "2", ...details });
  expect(filled).toMatchObject({ ok: true, missing: [], submitted: false, total: "498.00" });
  await expect(page.locator("#total")).toHaveText("€498");
  expect(await formValues(page)).toMatchObject({ date, passengers: "2", flight: "standard", ...details, country: "TR" });
  expect(page.url()).toBe(`${site.url}/en/book?date=${date}&passengers=2&flight=standard`);
  expect(await site.sql("select from bookings")).toEqual([]);

  await page.locator("#continue").click();
  await expect(page.locator("main")).toContainText("Your assistant filled in the marked details");
  await expect(page.locator(".by-agent dt")).toHaveText(["Date", "Passengers", "Full name", "Email", "Phone", "Country"]);
  await page.locator("#pay").click();
  await page.locator("#approve").click();

  await expect(page.locator("h1")).toHaveText("Your flight is confirmed");
  expect(await site.sql("select state, full_name, total, date::text from bookings")).toEqual([
    { state: "confirmed", full_name: "İpek Işık", total: "49800", date },
  ]);
  expect(await site.sql("select tool, outcome, date::text, passengers, fields from tool_calls where booking_id is not null order by id")).toEqual([
    { tool: "get_price_for_date", outcome: "ok", date, passengers: 2, fields: [] },
    { tool: "prefill_booking_form", outcome: "ok", date, passengers: 2, fields: ["date", "passengers", "full_name", "email", "phone", "country"] },
  ]);
  expect(errors).toEqual([]);
});

test("a read tool refreshes the page that it reads, and leaves the guest's choice alone", async ({ page, site }) => {
  await openWithTools(page, `/en/book?date=${date}&passengers=3&flight=comfort`);
  await typeDetails(page);
  const before = await formValues(page);
  await site.sql("update tariffs set price = 30050 where date = $1", date);

  expect((await call(page, "get_price_for_date", { date, flight: "Comfort" })).flights).toMatchObject([{ total: "901.50" }]);
  await expect(page.locator("#total")).toHaveText("€901.50");
  const faraway = await call(page, "list_available_dates", { from: day(500), to: day(502) });
  expect(faraway.dates.map((row: { date: string }) => row.date)).toEqual([day(500), day(501), day(502)]);
  expect(await call(page, "get_flight_status", { date: day(40) })).toMatchObject({ date: day(40), sectors: [{ morning: "undecided" }, {}, {}] });
  expect(await call(page, "get_booking_policy")).toMatchObject({ min_age: 6, cancellation: [{ hours_before: 72 }, { hours_before: 24 }] });

  expect(await formValues(page)).toEqual(before);
  await expect(page.locator("#month")).toContainText("September");
});

test("the guest sees what the agent did, and can undo it", async ({ page }) => {
  await openWithTools(page);
  await expect(page.locator("#agent-activity, #undo, .by-agent")).toHaveCount(0);
  await page.locator("#full_name").fill("Typed First");
  const before = await formValues(page);

  await call(page, "prefill_booking_form", { date, flight: "private", full_name: "Agent Name", email: guest.email });
  await expect(page.locator("#agent-notice[role=status]")).toContainText("Date, Flight, Full name, Email");
  await expect(page.locator("#email")).toHaveAccessibleDescription("Filled in by your assistant");
  await expect(page.locator("#agent-activity li")).toContainText([/prefill_booking_form.*Agent Name.*"submitted":false/]);

  await page.locator("#email").fill("own@example.com");
  await page.locator("#undo").click();
  await expect(page.locator(".by-agent")).toHaveCount(0);
  expect(await formValues(page)).toEqual({ ...before, email: "own@example.com" });
});

test("no tool call sends personal data, or anything about itself, anywhere", async ({ page, site }) => {
  await openWithTools(page);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url().replace(site.url, "")}`));
  await call(page, "prefill_booking_form", { date, ...guest });
  await call(page, "get_price_for_date", { date });
  await call(page, "get_flight_status");
  expect(new Set(requests.filter((request) => !request.startsWith("GET /assets/")))).toEqual(new Set(["GET /en/live/season", "GET /en/live/status?view=headline"]));
  await expect(page.locator("#reporting")).toHaveCount(0);
});

test("calls are reported anonymously only when the operator turns that on, and the page says so", async ({ page, site }) => {
  await site.sql(`update settings set value = value || '{"report_tool_calls": true}'`);
  await openWithTools(page);
  await expect(page.locator("#reporting")).toBeVisible();
  await call(page, "prefill_booking_form", guest);
  const reported = () => site.sql("select booking_id, tool, fields from tool_calls");
  await expect.poll(reported).toEqual([{ booking_id: null, tool: "prefill_booking_form", fields: ["full_name", "email", "phone"] }]);
});

test("the guest's own page tells an agent the pickup time and nothing personal", async ({ page, site }) => {
  await book(page, day(20));
  await expect.poll(() => toolNames(page)).toEqual(["get_my_booking"]);
  await site.sql("update bookings set pickup_time = '04:45'");
  const mine = await call(page, "get_my_booking");
  expect(mine).toMatchObject({ state: "confirmed", date: day(20), pickup_time: "04:45", morning: "undecided" });
  expect(JSON.stringify(mine)).not.toMatch(/Guest|example|333/);
  await expect(page.locator("#pickup")).toHaveText("04:45");
});
