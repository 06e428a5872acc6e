// WebMCP is a draft. These tests alone replace it, to see the page survive what it may become.

import { generateKeyPairSync, sign } from "node:crypto";
import { chromium, type Page } from "@playwright/test";
import { bookingTools, tenthOfSeptember, toolNames } from "../support/agent.ts";
import { executablePath, quietFlags } from "../support/chromium.ts";
import { expect, test, watchErrors } from "../support/fixtures.ts";

const path = `/en/book?date=${tenthOfSeptember()}`;

async function observe(page: Page, url: string) {
  const [errors, requests] = [watchErrors(page), new Set<string>()];
  page.on("request", (request) => requests.add(request.url()));
  await Promise.all([page.waitForResponse(/live\/season/), page.waitForResponse(/live\/status/), page.goto(url)]);
  await page.locator("#passengers").fill("3");
  await expect(page.locator("#total")).toHaveText("€747");
  return { errors, requests: [...requests].filter((request) => !request.endsWith(".svg")).toSorted(), markup: await page.content() };
}

function registeredInPage(page: Page): Promise<string[] | undefined> {
  return page.evaluate("document.modelContext?.getTools().then((tools) => tools.map((tool) => tool.name))");
}

test("the page is the same whether the API works, is absent, throws, rejects or has changed shape", async ({ page, context }) => {
  const withApi = await observe(page, path);
  expect(withApi.errors).toEqual([]);
  for (const getter of [
    "undefined",
    "{ throw new Error('gone') }",
    "({ registerTool() { throw new TypeError('no') } })",
    "({ registerTool: () => Promise.reject(new Error('no')) })",
    "({ provideContext() {} })",
    "({ registerTool: 7 })",
    "'a string'",
  ]) {
    const other = await context.newPage();
    await other.addInitScript(`Object.defineProperty(document, "modelContext", { get: () => ${getter} })`);
    expect(await observe(other, path), getter).toEqual(withApi);
  }
});

test("the earlier entry point is used when it is the only one", async ({ page }) => {
  await page.addInitScript(`
    Object.defineProperty(navigator, "modelContext", { value: document.modelContext });
    Object.defineProperty(document, "modelContext", { value: undefined });`);
  await page.goto(path);
  await expect.poll(() => toolNames(page)).toEqual(bookingTools);
});

test("an origin-trial token alone turns the tools on", async ({ site }) => {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const payload = Buffer.from(JSON.stringify({ origin: site.url, feature: "WebMCP", expiry: Math.floor(Date.now() / 1000) + 3600 }));
  const [version, length] = [Buffer.of(3), Buffer.alloc(4)];
  length.writeUInt32BE(payload.length);
  const token = Buffer.concat([version, sign(null, Buffer.concat([version, length, payload]), privateKey), length, payload]);
  const key = publicKey.export({ type: "spki", format: "der" }).subarray(-32).toString("base64");
  const browser = await chromium.launch({ executablePath, args: [...quietFlags, `--origin-trial-public-key=${key}`] });
  const page = await browser.newPage();

  await observe(page, site.url + path);
  expect(await registeredInPage(page)).toBeUndefined();
  await site.halt();
  await site.launch("demo", { DAYBREAK_ORIGIN_TRIAL: `an-old-token,${token.toString("base64")}` });
  await observe(page, site.url + path);
  expect(await registeredInPage(page)).toEqual(bookingTools);
  await browser.close();
});

test("one setting turns every tool off", async ({ page, launch }) => {
  const site = await launch("demo", { DAYBREAK_TOOLS: "off" });
  await observe(page, site.url + path);
  expect(await registeredInPage(page)).toEqual([]);
  await Promise.all([page.waitForResponse(/live\/status/), page.goto(`${site.url}/en/flight-status`)]);
  expect(await registeredInPage(page)).toEqual([]);
  for (const door of ["/mcp", "/api/v1/price", "/en/agents"]) expect((await page.request.get(site.url + door)).status()).toBe(404);
});
