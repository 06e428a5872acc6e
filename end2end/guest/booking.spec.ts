import { formValues, openWithTools, tenthOfSeptember } from "../support/agent.ts";
import { day, expect, test, watchErrors } from "../support/fixtures.ts";
import { book, guest, reachSummary, typeDetails } from "../support/guest.ts";

const date = tenthOfSeptember();
const year = date.slice(0, 4);

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a guest books, turning the calendar without losing a word", async ({ page, site }) => {
    await page.goto(`/en/book?date=${year}-10-05`);
    await typeDetails(page);
    await page.getByRole("button", { name: "Previous month" }).click();
    await page.locator(`[name=date][value="${date}"]`).check();
    await page.getByRole("button", { name: "One passenger more" }).click();
    await expect(page.locator("#total")).toHaveText("€747");
    await page.locator("#phone").press("Enter");
    await page.locator("#pay").click();
    await page.locator("#approve").click();
    await expect(page.locator("h1")).toHaveText("Your flight is confirmed");
    expect(await site.sql("select state, total, date::text, email from bookings")).toEqual([{ state: "confirmed", total: "74700", date, email: guest.email }]);
  });
});

test("the bank is three page loads from the home page", async ({ page }) => {
  const errors = watchErrors(page);
  await page.goto("/");
  let loads = 0;
  page.on("load", () => (loads += 1));
  await page.locator(".next a").nth(3).click();
  await typeDetails(page);
  await page.locator("#continue").click();
  await page.locator("#pay").click();
  await page.waitForURL(/demo\/bank/);
  expect({ loads, errors }).toEqual({ loads: 3, errors: [] });
});

test("a guest books by keyboard alone", async ({ page, site }) => {
  const tabTo = async (selector: string) => {
    await expect(page.locator(selector).first()).toBeAttached();
    for (let presses = 0; !(await page.evaluate((css) => document.activeElement?.matches(css), selector)); presses += 1) {
      expect(presses, `tabs to ${selector}`).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
  };
  await openWithTools(page, `/en/book?date=${year}-10-02`);
  await tabTo("[name=date]");
  for (const [key, arrivesAt] of [["ArrowUp", "09-25"], ["ArrowUp", "09-18"], ["ArrowUp", "09-11"], ["ArrowLeft", "09-10"]] as const) {
    await page.keyboard.press(key);
    await expect(page.locator(`.days [value="${year}-${arrivesAt}"]`)).toBeFocused();
  }
  for (const [name, value] of Object.entries(guest)) {
    await tabTo(`#${name}`);
    await page.keyboard.type(value);
  }
  for (const button of ["#continue", "#pay", "#approve"]) {
    await tabTo(button);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("h1")).toHaveText("Your flight is confirmed");
  expect(await site.sql("select date::text from bookings")).toEqual([{ date }]);
});

test("what is typed and chosen before hydration survives it", async ({ page }) => {
  const { promise: typed, resolve: release } = Promise.withResolvers<void>();
  await page.route("**/*.wasm", (route) => typed.then(() => route.continue()));
  await page.goto(`/en/book?date=${year}-09-11`, { waitUntil: "domcontentloaded" });
  await page.locator(`[name=date][value="${date}"]`).check();
  await page.locator("[name=flight][value=comfort]").check();
  await typeDetails(page, { ...guest, passengers: "3", special_requests: "A birthday" });
  release();
  await expect(page.locator("#total")).toHaveText("€957");
  expect(await formValues(page)).toMatchObject({ ...guest, date, flight: "comfort", passengers: "3", special_requests: "A birthday" });
});

test("reload, another language, Back and a declined card lose nothing", async ({ page }) => {
  await openWithTools(page, `/en/book?date=${year}-09-11`);
  await page.locator(`[name=date][value="${date}"]`).check();
  await typeDetails(page);
  const expectKept = (phone = guest.phone) => expect.poll(() => formValues(page)).toMatchObject({ ...guest, phone, date });

  await page.reload();
  await expectKept();
  await page.locator(".languages summary").click();
  await page.getByRole("link", { name: "Italiano" }).click();
  await expect(page.locator("#total")).toHaveText("498 €");
  await expectKept();
  await page.locator("#continue").click();
  await expect(page.locator("form#confirm")).toBeVisible();
  await page.goBack();
  await expectKept();

  await page.locator("#continue").click();
  await page.locator("#pay").click();
  await page.locator("#decline").click();
  await expect(page.getByRole("alert")).toBeFocused();
  await page.locator("#change").click();
  await expectKept("+393331234567");

  await expect.poll(() => page.evaluate(() => sessionStorage.getItem("path"))).toContain("/change");
  await typeDetails(page, { email: "corrected@example.com", passengers: "3" });
  await page.reload();
  await expect.poll(() => formValues(page)).toMatchObject({ email: "corrected@example.com", passengers: "3" });
});

test("a guest who backs out of the bank is not blocked by their own hold", async ({ page }) => {
  for (let attempt = 0; attempt < 2; attempt += 1) {
    await Promise.all([page.waitForResponse(/live\/season/), page.goto(`/en/book?date=${date}&flight=private`)]);
    await typeDetails(page, { ...guest, full_name: "山田　太郎" });
    await page.locator("#continue").click();
    await page.locator("#pay").click();
    await expect(page.locator("#approve")).toBeVisible();
  }
});

test("errors sit beside their fields and take the focus, and a full date offers the nearest", async ({ page, site }) => {
  await site.sql("update tariffs set seats = 0 where date = $1", date);
  await openWithTools(page, `/en/book?date=${date}`);
  await expect(page.locator(".days label:has(:checked)")).toContainText("full");
  await page.locator("#continue").click();
  await expect(page.locator("#date")).toBeFocused();
  await page.getByRole("button", { name: "11 September" }).click();

  await typeDetails(page, { ...guest, email: "nowhere" });
  await page.locator("#continue").click();
  await expect(page.locator("#email")).toBeFocused();
  await expect(page.locator("#email")).toHaveAccessibleDescription(/like name@example.com/);
  await expect(page.locator("#email")).toHaveAttribute("aria-invalid", "true");
});

test("dates are the same in every time zone", async ({ browser, site }) => {
  const seen = new Set<string>();
  for (const timezoneId of ["Pacific/Kiritimati", "Europe/Istanbul", "Pacific/Pago_Pago"]) {
    const page = await browser.newPage({ timezoneId });
    await openWithTools(page, `${site.url}/en/book?date=${year}-09-11`);
    await page.locator(`[name=date][value="${date}"]`).check();
    await expect(page.locator(".chosen b")).toHaveText(new RegExp(`day, 10 September ${year}`));
    seen.add(await page.locator("form#booking").innerText());
    await page.close();
  }
  expect(seen.size).toBe(1);
});

test("the pickup time follows the hotel, and the summary agrees", async ({ page }) => {
  await openWithTools(page, `/en/book?date=${date}`);
  await expect(page.locator(".chosen")).toContainText("Pickup 05:00");
  const details = { ...guest, pickup_hotel: "Sample Cave Hotel Mustafapaşa" };
  await typeDetails(page, details);
  await expect(page.locator(".chosen")).toContainText("Pickup 04:45");
  await reachSummary(page, date, details);
  await expect(page.locator(".facts")).toContainText("Pickup time04:45");
});

test("a guest names the hotel, adds a passenger, moves and cancels", async ({ page, site }) => {
  await site.sql("update tariffs set price = case when date = $1 then 20000 else 25000 end", day(30));
  const own = await book(page, day(30));
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(guest.email);
  await page.locator("#pickup_hotel").fill("Sample Cave Hotel Göreme");
  await page.locator("#hotel button").click();
  await page.locator("#passengers").click();
  await page.locator("#passport-1").fill("X1234567");
  await page.locator("#manifest button").click();

  await page.goto(`${own}/move?go=month=${day(31).slice(0, 7)}`);
  await page.locator(`[name=date][value="${day(31)}"]`).check();
  await page.locator("#continue").click();
  await expect(page.locator("#pay")).toHaveText("Pay €100");
  await page.locator("#pay").click();
  await page.locator("#approve").click();
  await page.locator("#cancel").click();
  await expect(page.locator("#refund")).toHaveText("€500");
  await page.locator("#confirm-cancel").click();
  await expect(page.locator("h1")).toHaveText("This booking is cancelled");

  await expect.poll(() => site.sql("select sum(amount) from practice_refunds")).toEqual([{ sum: "50000" }]);
  await page.goto("/demo/outbox");
  await expect(page.locator("main")).toContainText("Your booking is cancelled");
});

test("the booking page's script and WASM weigh at most 110 kB, and nothing comes from another host", async ({ page, site }) => {
  const sizes: Promise<number>[] = [];
  const origins = new Set<string>();
  page.on("response", (response) => {
    origins.add(new URL(response.url()).origin);
    if (/\.(js|wasm)$/.test(response.url())) sizes.push(response.headerValue("content-length").then(Number));
  });
  await openWithTools(page);
  const [script = 0, wasm = 0, ...others] = await Promise.all(sizes);
  expect(Math.min(script, wasm)).toBeGreaterThan(0);
  expect(script + wasm).toBeLessThanOrEqual(110_000);
  expect({ others, origins: [...origins] }).toEqual({ others: [], origins: [site.url] });
});
