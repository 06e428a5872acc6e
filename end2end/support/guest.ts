import { expect, type Page } from "@playwright/test";

export const guest = { full_name: "Test Guest", email: "guest@example.com", phone: "+39 333 123 4567" };

export async function typeDetails(page: Page, details: Record<string, string> = guest): Promise<void> {
  for (const [name, value] of Object.entries(details)) await page.locator(`#booking [name=${name}]`).fill(value);
}

/** From the booking page to its summary, for two on the standard flight. */
export async function reachSummary(page: Page, date: string, details: Record<string, string> = guest, origin = ""): Promise<void> {
  await page.goto(`${origin}/en/book?date=${date}`);
  await typeDetails(page, details);
  await page.locator("#continue").click();
  await expect(page.locator("form#confirm")).toBeVisible();
}

/** Pays at the practice bank, and gives the URL of the guest's own page. */
export async function book(page: Page, date: string, details: Record<string, string> = guest, origin = ""): Promise<string> {
  await reachSummary(page, date, details, origin);
  await page.locator("#pay").click();
  await page.locator("#approve").click();
  await expect(page.locator("h1")).toHaveText("Your flight is confirmed");
  return page.url();
}
