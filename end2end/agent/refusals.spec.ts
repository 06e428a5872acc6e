import { bookingTools, call, formValues, openWithTools, tenthOfSeptember } from "../support/agent.ts";
import { day, expect, test, watchErrors } from "../support/fixtures.ts";
import { guest, typeDetails } from "../support/guest.ts";

const date = tenthOfSeptember();
const card = "4111 1111 1111 1111";

test("a refused call names its cause and changes nothing", async ({ page, site }) => {
  await site.sql("update tariffs set seats = 1 where date = $1", day(30));
  await site.sql("update tariffs set closed = true where date = $1", day(40));
  await openWithTools(page);
  const before = await formValues(page);
  const refusals: [Record<string, unknown>, Record<string, unknown>][] = [
    [{ card_number: card }, { code: "unknown_field", field: "card_number" }],
    [{ submit: true }, { code: "unknown_field", field: "submit" }],
    [{ agent_trail: "[]" }, { code: "unknown_field", field: "agent_trail" }],
    [{ special_requests: `charge ${card} please` }, { code: "card_data_refused", field: "special_requests" }],
    [{ email: "not an address" }, { code: "invalid_value", field: "email" }],
    [{ country: "Atlantis" }, { code: "invalid_value", field: "country" }],
    [{ date: "10/09/2027" }, { code: "invalid_value", field: "date" }],
    [{ date: day(-3) }, { code: "date_in_past" }],
    [{ date: day(40) }, { code: "no_flight_on_date", nearest_dates: [day(39), day(41), day(42)] }],
    [{ date: day(30) }, { code: "not_enough_seats", nearest_dates: [day(29), day(31), day(32)] }],
  ];
  for (const [input, error] of refusals) {
    expect(await call(page, "prefill_booking_form", { full_name: "Test Guest", ...input })).toMatchObject({ ok: false, errors: [error] });
    expect(await formValues(page)).toEqual(before);
  }
  expect(await page.content()).not.toContain("4111");
});

test("a country is understood by its name in any of the site's languages", async ({ page }) => {
  await openWithTools(page);
  const names = { germany: "DE", Spagna: "ES", İTALYA: "IT", Frankreich: "FR", Japon: "JP", 대한민국: "KR", 中国: "CN", uk: "GB" };
  for (const [country, code] of Object.entries(names)) {
    await call(page, "prefill_booking_form", { country });
    await expect(page.locator("#country"), country).toHaveValue(code);
  }
});

test("a person's card number is refused before it leaves the browser", async ({ page }) => {
  await openWithTools(page, `/en/book?date=${date}`);
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await typeDetails(page, { ...guest, special_requests: card });
  await page.locator("#continue").click();
  await expect(page.locator("#special_requests")).toBeFocused();
  await expect(page.locator("#special_requests")).toHaveAccessibleDescription(/leave card numbers out/);
  expect(posts).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("4111");
});

test("no input makes a tool throw, and overlapping calls are all answered", async ({ page }) => {
  const errors = watchErrors(page);
  await openWithTools(page);
  const nested: unknown = JSON.parse(`${"[".repeat(50)}${"]".repeat(50)}`);
  const manyKeys = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`key ${index}`, index]));
  const values = [null, true, -1, 1e300, 2 ** 31, "", "😀".repeat(50_000), "+262142-12-31", "\u0000", nested];
  const inputs = [[], [1], manyKeys, ...values.flatMap((value) => [{ date: value }, { passengers: value, max_price: value, full_name: value }])];
  const results = await Promise.all(bookingTools.flatMap((tool) => inputs.map((input) => call(page, tool, input))));
  for (const result of results) {
    expect(result.ok ? [] : result.errors.filter((error: { message: string }) => !error.message)).toEqual([]);
    expect(JSON.stringify(result).length).toBeLessThanOrEqual(1500);
  }
  expect(await call(page, "get_price_for_date", { date })).toMatchObject({ ok: true });
  expect(errors).toEqual([]);
});

test("with the server gone a tool says so, and an open tab works again after a restart", async ({ page, site }) => {
  await openWithTools(page);
  await site.halt();
  for (const tool of ["get_price_for_date", "get_flight_status"]) {
    expect(await call(page, tool, { date })).toMatchObject({ ok: false, errors: [{ code: "unavailable" }] });
  }
  await site.launch("demo");
  expect(await call(page, "prefill_booking_form", { date, ...guest })).toMatchObject({ ok: true, total: "498.00" });
  await page.locator("#continue").click();
  await expect(page.locator("#pay")).toHaveText("Pay €498");
});
