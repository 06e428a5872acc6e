import type { Page } from "@playwright/test";
import { day, expect, expectAccessible, test, watchErrors } from "../support/fixtures.ts";

async function save(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Save" }).first().click();
}

test.beforeEach(({ site, context }) => site.signIn(context));

test("the office adds a flight, and a town with its hotels", async ({ page }) => {
  await page.goto("/admin/flights/new");
  await page.getByText("Other languages").click();
  await page.getByLabel("Name (English)").fill("Sunrise Deluxe");
  await page.getByLabel("Smallest party").fill("20");
  await save(page);
  await expect(page.getByLabel("Largest party")).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel("Smallest party").fill("2");
  await save(page);
  await expect(page.getByRole("cell", { name: "sunrise-deluxe" })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/admin/flights/towns/new");
  await page.getByLabel("Town").fill("Nar");
  await page.getByLabel("Hotels").fill("Kaya Evi\nKAYA EVİ\nTaş Ev");
  await save(page);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Nar", exact: true }).click();
  await expect(page.getByLabel("Hotels")).toHaveValue("Kaya Evi\nTaş Ev");
  await expectAccessible(page);
});

test("every tab of settings saves as it is shown, and the palest colour allowed stays legible", async ({ page }) => {
  await page.goto("/admin/settings");
  await page.getByLabel("Colour").fill("#717171");
  await save(page);
  await expect(page.getByText("too pale")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Colour").fill("#707070");
  await save(page);
  for (const tab of ["Place and currency", "Sales", "Cancellation", "Terms", "Privacy"]) {
    await page.getByRole("link", { name: tab }).click();
    await save(page);
    await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
    await expectAccessible(page);
  }
});

test("an uploaded photo is drawn on the home page", async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 400 });
  await page.goto("/admin/settings/photos");
  const buffer = await page.screenshot({ type: "jpeg" });
  const errors = watchErrors(page);
  await page.getByLabel("Caption").fill("Our basket");
  await page.getByLabel("File").setInputFiles({ name: "basket.jpg", mimeType: "image/jpeg", buffer });
  await page.getByRole("button", { name: "Upload" }).click();
  await expect(page.getByAltText("Our basket")).toBeVisible();
  expect(errors).toEqual([]);
  await expectAccessible(page);

  await page.goto("/en");
  const photo = page.getByAltText("Our basket");
  await photo.scrollIntoViewIfNeeded();
  await expect.poll(() => photo.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
});

test("an owner sees an agent's calls, then exports and erases its guest", async ({ page }) => {
  const call = { tool: "get_price_for_date", outcome: "not_enough_seats", date: day(9), passengers: 2, fields: [] };
  const guest = { full_name: "Test Guest", email: "guest@example.com", phone: "+39 333 123 4567" };
  await page.request.post("/en/book", {
    form: { ...guest, date: day(10), passengers: 2, flight: "standard", agent_trail: JSON.stringify([call]) },
  });
  await page.goto("/admin/agents");
  await expect(page.getByRole("cell", { name: day(9) })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/admin/settings/guests");
  await page.getByLabel("Email address").fill(guest.email);
  await page.keyboard.press("Enter");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  expect((await download).suggestedFilename()).toBe("guest-data.json");
  await page.getByRole("button", { name: "Erase" }).click();
  await expect(page.getByLabel("I understand")).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel("I understand").check();
  await page.getByRole("button", { name: "Erase" }).click();
  await expect(page.getByText("has been erased")).toBeVisible();
});
