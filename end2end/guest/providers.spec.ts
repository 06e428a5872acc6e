// A real browser enforces what no HTTP client does: the CSP's form-action, and SameSite cookies.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { test as base, day, expect, watchErrors } from "../support/fixtures.ts";
import { reachSummary } from "../support/guest.ts";
import { program } from "../support/site.ts";

type Provider = "iyzico" | "stripe";

const test = base.extend<{ provider: Provider; bank: string }>({
  provider: ["iyzico", { option: true }],
  // On another loopback address, which makes it another site.
  bank: async ({ provider }, use) => {
    const simulator = spawn(program("bank-simulator"), [provider, "--listen", "127.0.0.2:0"]);
    const [url] = await once(createInterface(simulator.stdout), "line");
    await use(String(url));
    simulator.kill();
  },
  site: async ({ launch, provider, bank }, use) => {
    const site = await launch("serve", {
      DAYBREAK_PAYMENT_PROVIDER: provider,
      DAYBREAK_PAYMENT_API_URL: bank,
      DAYBREAK_IYZICO_API_KEY: "simulator-api-key",
      DAYBREAK_IYZICO_SECRET_KEY: "simulator-secret-key",
      DAYBREAK_STRIPE_SECRET_KEY: "simulator-stripe-key",
      DAYBREAK_STRIPE_WEBHOOK_SECRET: "simulator-webhook-secret",
    });
    await site.sql(
      `with flight as (
         insert into flights (code, position, pricing, duration_minutes, sector, min_party, max_party, name, description)
         values ('standard', 1, 'per_person', 60, 'B', 1, 12, '{"en": "Standard"}', '{}') returning id)
       insert into tariffs (date, flight_id, price, seats) select $1, id, 12725, 2 from flight`,
      day(10),
    );
    await use(site);
  },
});

const stories = {
  iyzico: {
    billing: { identity_number: "YA1234567", street: "Via Roma 1", city: "Torino" },
    returnsBy: "POST",
    afterDecline: "The payment did not go through",
    charges: [0, 25_450],
  },
  // Its page stays open for another card, so the seats stay held and the guest goes back to it.
  stripe: { billing: {}, returnsBy: "GET", afterDecline: "Your seats are held", charges: [25_450] },
};

/** Pays, decides at the bank, and gives the request that brought the browser back. */
async function visitBank(page: Page, billing: Record<string, string>, button: string) {
  for (const [name, value] of Object.entries(billing)) await page.locator(`[name=${name}]`).fill(value);
  await page.locator("#pay").click();
  await expect(page.locator("#amount")).toHaveText("254.50 EUR");
  const [back] = await Promise.all([page.waitForRequest(/\/return\//), page.locator(button).click()]);
  await page.waitForURL(/\/booking\//);
  const { cookie, "sec-fetch-site": from } = await back.allHeaders();
  return { method: back.method(), cookie, from };
}

for (const provider of ["iyzico", "stripe"] as const) {
  test.describe(provider, () => {
    test.use({ provider });

    test("a guest is declined, tries again, and comes back confirmed without a cookie", async ({ page, bank, request }) => {
      const { billing, returnsBy, afterDecline, charges } = stories[provider];
      const errors = watchErrors(page);
      await reachSummary(page, day(10));

      await visitBank(page, billing, "#decline");
      await expect(page.locator("main")).toContainText(afterDecline);
      expect(await page.context().cookies()).not.toEqual([]);

      expect(await visitBank(page, billing, "#approve")).toEqual({ method: returnsBy, cookie: undefined, from: "cross-site" });
      await expect(page.locator("h1")).toHaveText("Your flight is confirmed");
      const { sessions } = await (await request.get(`${bank}/_ledger`)).json();
      expect(sessions).toMatchObject(charges.map((charged) => ({ charged, three_d_secure: true })));
      expect(errors).toEqual([]);
    });
  });
}
