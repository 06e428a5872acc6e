// What a first visit to the booking page downloads, and how soon an agent can use it.

import assert from "node:assert/strict";
import { brotliCompressSync } from "node:zlib";
import { type Browser, chromium, type Response } from "@playwright/test";
import { startSite } from "../end2end/faults/programs.ts";
import { executablePath, quietFlags, webMcpFlags } from "../end2end/support/chromium.ts";
import { startBaseline } from "./baseline.ts";
import { median, printTable } from "./report.ts";

/** The preset of that name in Chromium's developer tools. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

interface Watched {
  lastRegisteredAt?: number;
}

/** Runs in the page, before its own scripts. */
function watchRegistrations(): void {
  const { modelContext } = document as unknown as { modelContext: { registerTool: (...all: unknown[]) => unknown } };
  const register = modelContext.registerTool.bind(modelContext);
  modelContext.registerTool = async (...all) => {
    await register(...all);
    (window as Watched).lastRegisteredAt = performance.now();
  };
}

async function firstVisit(browser: Browser, url: string): Promise<{ toolsAt: number; code: Buffer[] }> {
  const page = await browser.newPage();
  const [devtools, responses] = [await page.context().newCDPSession(page), [] as Response[]];
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watchRegistrations);
  page.on("response", (response) => responses.push(response));
  await page.goto(url, { waitUntil: "networkidle" });
  await page.waitForFunction(() => (window as Watched).lastRegisteredAt);
  const toolsAt = await page.evaluate(() => (window as Watched).lastRegisteredAt ?? Number.NaN);

  const scripts = responses.filter((response) => /javascript|wasm/.test(response.headers()["content-type"] ?? ""));
  assert.ok(scripts.length > 0 && responses.every((response) => response.ok()), `A request failed on ${url}`);
  const code = await Promise.all(scripts.map(async (script) => Buffer.from(await (await fetch(script.url())).arrayBuffer())));
  await page.close();
  return { toolsAt, code };
}

async function measure(browser: Browser, url: string, visits: number): Promise<{ kilobytes: number; toolsAt: number }> {
  const { code } = await firstVisit(browser, url);
  const kilobytes = code.reduce((sum, file) => sum + brotliCompressSync(file).length, 0) / 1000;
  return { kilobytes, toolsAt: await median(visits, async () => (await firstVisit(browser, url)).toolsAt) };
}

export async function browser(visits: number): Promise<void> {
  const [site, baseline] = [await startSite("demo"), await startBaseline()];
  const launched = await chromium.launch({ executablePath, args: [...quietFlags, ...webMcpFlags], handleSIGINT: false });
  const ours = await measure(launched, `${site.url}/en/book`, visits);
  const theirs = await measure(launched, `${baseline.url}/book`, visits);
  printTable("Booking page, less is better", "Daybreak", "Baseline", [
    ["JS and WASM after Brotli, kB", ours.kilobytes, theirs.kilobytes],
    ["Navigation to tools registered on slow 4G with a 4 times slower CPU, ms", ours.toolsAt, theirs.toolsAt],
  ]);
  await Promise.all([launched.close(), site.stop(), baseline.server.stop()]);
}
