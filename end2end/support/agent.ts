import { expect, type Page } from "@playwright/test";

// oxlint-disable-next-line typescript/no-explicit-any -- a test asserts a result's shape itself.
export type Result = Record<string, any>;

export const bookingTools = ["get_booking_policy", "get_flight_status", "get_price_for_date", "list_available_dates", "prefill_booking_form"];

export async function toolNames(page: Page): Promise<string[]> {
  return (await page.webmcp.tools()).map((tool) => tool.name).toSorted();
}

/** Opens a booking page and waits for its tools. */
export async function openWithTools(page: Page, url = "/en/book"): Promise<void> {
  await page.goto(url);
  await expect.poll(() => toolNames(page)).toEqual(bookingTools);
}

/** Through Chromium's own WebMCP. */
export async function call(page: Page, tool: string, input: unknown = {}): Promise<Result> {
  const result: unknown = await page.webmcp.callTool(tool, input as Record<string, unknown>);
  return (typeof result === "string" ? JSON.parse(result) : result) as Result;
}

/** The next 10 September that is on sale. */
export function tenthOfSeptember(): string {
  const soon = new Date(Date.now() + 3 * 86_400_000);
  const year = soon.getUTCFullYear();
  return `${soon > new Date(`${year}-09-10`) ? year + 1 : year}-09-10`;
}

export function formValues(page: Page): Promise<Record<string, unknown>> {
  return page.locator("form#booking").evaluate((form: HTMLFormElement) => Object.fromEntries(new FormData(form)));
}
