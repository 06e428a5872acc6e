import { expect, expectAccessible, test } from "../support/fixtures.ts";

test("the demo's owner signs in, invites a colleague and reads the log", async ({ page, site }) => {
  await page.goto("/admin/account");
  await page.getByLabel("Email").fill("owner@example.com");
  await page.getByLabel("Password").fill("mistyped");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("alert")).toContainText("wrong");
  await expectAccessible(page);
  await page.getByLabel("Password").fill(/Password: (.+)/.exec(site.greeting)?.[1] ?? "");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("heading", { name: "My account" })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/admin/staff");
  await page.getByLabel("Email").fill("colleague@example.com");
  await page.getByRole("button", { name: "Invite" }).click();
  const link = await page.locator(".secret").innerText();
  await expectAccessible(page);

  for (const path of ["/admin/staff", "/admin/staff/2", "/admin/audit", "/admin/account/two-step", "/admin/forgot-password", link]) {
    expect((await page.goto(path))?.status()).toBe(200);
    await expectAccessible(page);
  }
});
