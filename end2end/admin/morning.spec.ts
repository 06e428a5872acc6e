import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { day, expect, expectAccessible, test } from "../support/fixtures.ts";
import { book, guest } from "../support/guest.ts";

/** The authority's page, with one flag in every sector for the morning of `date`. Its times are UTC. */
function authorityPage(date: string, flag: "yellow" | "red", issuedAt: Date): string {
  const dotted = (iso: string): string => iso.slice(0, 10).split("-").toReversed().join(".");
  const issued = `${dotted(issuedAt.toISOString())} - ${issuedAt.toISOString().slice(11, 16)}`;
  const sector = (letter: string): string => `<div class="sector-div">
    <ul><li class="sector"><h3>SECTOR ${letter} NOT AVAILABLE</h3></li><li class="icon"><img src="/${flag}-flag.png"></li></ul>
    <ul class="sector-bottom-list">
      <li><h4>Date and hour of update<span>:</span></h4><h4>${issued}</h4></li>
      <li><h4>Relevant date and margin of hours<span>:</span></h4><h4>${dotted(date)} - 02:00 - 14:00</h4></li>
    </ul></div>`;
  return `<!DOCTYPE html><html lang="en"><body>${["A", "B", "C"].map(sector).join("")}</body></html>`;
}

// Each test starts its own site.
test.use({ baseURL: undefined });

test("a red morning: staff cancel, one guest rebooks, one takes the refund and one stays silent", async ({ launch, page, context }) => {
  // The first morning that is on sale at any hour.
  const [date, later] = [day(2), day(4)];
  let published = authorityPage(date, "yellow", new Date(Date.now() - 600_000));
  const authority = createServer((_, response) => response.setHeader("content-type", "text/html; charset=utf-8").end(published));
  await once(authority.listen(0, "127.0.0.1").unref(), "listening");
  const statusUrl = `http://127.0.0.1:${(authority.address() as AddressInfo).port}/`;
  const site = await launch("demo", { DAYBREAK_STATUS_URL: statusUrl, DAYBREAK_STATUS_POLL_SECONDS: "1" });

  const bookAs = (name: string): Promise<string> =>
    book(page, date, { ...guest, full_name: `${name} Guest`, email: `${name.toLowerCase()}@example.com` }, site.url);
  const [rebooking, refunding] = [await bookAs("Rebooking"), await bookAs("Refunding"), await bookAs("Silent")];

  await site.signIn(context, "office");
  const staff = await context.newPage();
  const comesToShow = (selector: string, text: string | RegExp): Promise<void> =>
    expect(async () => {
      await staff.reload();
      await expect(staff.locator(selector)).toContainText(text, { timeout: 100 });
    }).toPass({ timeout: 15_000 });
  await staff.goto(`${site.url}/admin/day`);
  await comesToShow("#flags", "B · Yellow");
  await expect(staff.locator("#red-prompt")).toHaveCount(0);

  published = authorityPage(date, "red", new Date());
  await comesToShow("#red-prompt", "The flag is red");
  expect(await site.sql("select from tariffs where outcome is not null")).toHaveLength(0);
  await staff.getByRole("link", { name: "Review and cancel" }).click();
  await staff.getByRole("button", { name: "See who is affected" }).click();
  await expect(staff.locator("tbody tr")).toHaveCount(3);
  await expectAccessible(staff);
  await staff.getByRole("button", { name: "Cancel and tell the guests" }).click();
  await comesToShow("#guests", /(Email sent.*){3}/);

  await page.goto(rebooking);
  await page.locator("#move").click();
  await page.goto(`${page.url()}?date=${later}`);
  await expect(page.locator("#difference")).toHaveText("There is nothing extra to pay.");
  await page.locator("#confirm-move button").click();
  await expect(page.locator("h1")).toHaveText("Your flight is confirmed");

  await page.goto(refunding);
  await page.locator("#cancel").click();
  const refund = await page.locator("#refund").innerText();
  await page.locator("#confirm-cancel").click();

  const row = (name: string): string => `#guests li:has-text("${name} Guest")`;
  await comesToShow(row("Refunding"), `Refunded ${refund}`);
  await expect(staff.locator(row("Rebooking"))).toContainText(new RegExp(`Rebooked: \\w+, ${Number(later.slice(8))} `));
  await expect(staff.locator(row("Silent"))).toContainText(/No answer yet.*Automatic refund/);
  await expectAccessible(staff);

  await site.sql("update jobs set run_at = now() where job ->> 'kind' = 'refund_unanswered'");
  await comesToShow(row("Silent"), `Refunded ${refund}`);
  await expect(staff.locator(".day-counts dd")).toHaveText(["0", "0", "1", "2"]);
  expect(await site.sql("select from practice_refunds")).toHaveLength(2);
  authority.close();
});

test("a morning that flies, from the fleet to the printed manifest", async ({ launch, page, context }) => {
  const site = await launch("demo");
  await book(page, day(2), { ...guest, pickup_hotel: "Sample Cave Hotel Göreme" }, site.url);
  await site.sql("with moved as (update seat_claims set date = $1) update bookings set date = $1", day(0));
  await site.signIn(context, "office");

  await page.goto(`${site.url}/admin/day/fleet`);
  const form = page.locator("#balloon-0");
  await form.getByLabel("Name").fill("Pair");
  await form.getByLabel("Seats").fill("two");
  await form.getByLabel("Weight limit").fill("200");
  await form.getByRole("button").click();
  await expectAccessible(page);
  await form.getByLabel("Seats").fill("2");
  await form.getByRole("button").click();

  await page.goto(`${site.url}/admin/day/${day(0)}`);
  await page.getByRole("button", { name: "Assign for me" }).click();
  await expect(page.locator(".day-run")).toContainText(/Pair.*2 of 2 seats/);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Pickups" }).click();
  await page.getByRole("button", { name: "Check in" }).click();
  await expect(page.locator(".day-party:target")).toContainText("Checked in");
  await page.getByText("Vehicle and time").click();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Manifests" }).click();
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Pilot’s name and signature")).toBeVisible();
  await expect(page.locator(".tabs")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  for (const path of [`/admin/day/${day(0)}/cancel`, "/admin/status"]) {
    await page.goto(site.url + path);
    await expectAccessible(page);
  }
});
