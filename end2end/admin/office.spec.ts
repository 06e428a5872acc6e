import type { Page } from "@playwright/test";
import { day, expect, expectAccessible, test } from "../support/fixtures.ts";

async function sell(page: Page): Promise<void> {
  await page.goto(`/admin/bookings/new?date=${day(5)}`);
  await page.getByLabel("Full name").fill("Işıl Yılmaz");
  await page.getByLabel("Email").fill("guest@example.com");
  await page.getByLabel("Phone").fill("+90 532 123 45 67");
  await page.getByLabel("Agreed price").fill("300");
  await page.getByLabel("Received now").fill("100");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("Tariff price");
  await page.getByRole("button", { name: "Confirm the booking" }).click();
  await expect(page.locator("#balance")).toContainText("€200");
}

test.beforeEach(({ site, context }) => site.signIn(context, "office"));

test("the office sells at the desk and finds the booking again", async ({ page }) => {
  await page.goto("/admin/bookings/new");
  await page.getByRole("button", { name: "Confirm the booking" }).click();
  await expect(page.getByLabel("Date")).toBeFocused();
  await expectAccessible(page);

  await sell(page);
  await page.goto("/admin/bookings");
  await page.getByText("Filters", { exact: true }).click();
  await page.getByLabel("Channel").selectOption("Desk");
  await page.getByRole("searchbox").fill("YILMAZ 0532 123");
  await page.getByRole("searchbox").press("Enter");
  await expect(page).toHaveURL(/q=/);
  await expect(page.locator("#found")).toContainText("Işıl Yılmaz");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Export" }).click();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toMatch(/^bookings-.*\.xlsx$/);
});

test("the office changes a booking, cancels it and returns the cash", async ({ page }) => {
  await sell(page);
  const booking = page.url();
  await page.getByRole("link", { name: "Edit details" }).click();
  await expectAccessible(page);
  await page.goto(`${booking.split("?")[0]}/move`);
  await page.getByLabel("Passengers").fill("3");
  await page.getByRole("button", { name: "Show the price" }).click();
  await expect(page.getByLabel("New price")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Confirm the change" }).click();

  await page.getByRole("link", { name: "Cancel the booking" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cancel the booking" }).click();
  await expect(page.locator("#balance")).toContainText("Cancellation fee");
  await expectAccessible(page);

  await page.goto("/admin");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Return €100 by hand" }).click();
  await page.getByRole("link", { name: "Settle the refund" }).click();
  await page.getByLabel("Does the guest have the money?").selectOption("returned");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Settle the refund" }).click();
  await expect(page.locator(".badge.good", { hasText: "Refunded" })).toBeVisible();
});
