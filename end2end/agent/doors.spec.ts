import { resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { bookingTools, call, openWithTools, type Result, tenthOfSeptember, toolNames } from "../support/agent.ts";
import { executablePath, quietFlags, rootFlags, webMcpFlags } from "../support/chromium.ts";
import { day, expect, test } from "../support/fixtures.ts";
import { book, reachSummary } from "../support/guest.ts";
import { lighthouse } from "../support/lighthouse.ts";

const date = tenthOfSeptember();
const chromeFlags = [...quietFlags, ...webMcpFlags, ...rootFlags];

async function textOf(client: Client, name: string, input: Record<string, unknown>): Promise<string> {
  const { content } = await client.callTool({ name, arguments: input });
  return (content as { text: string }[])[0]?.text ?? "";
}

test("the page, the JSON API and MCP have the same schemas and give the same answers", async ({ page, site }) => {
  await openWithTools(page);
  const mcp = new Client({ name: "test", version: "1" });
  await mcp.connect(new StreamableHTTPClientTransport(new URL("/mcp", site.url)));
  const [inPage, overMcp] = [await page.webmcp.tools(), (await mcp.listTools()).tools];
  const openApi = (await (await page.request.get("/api/v1/openapi.json")).json()) as Result;
  expect(overMcp.map((tool) => tool.name).toSorted()).toEqual(bookingTools.filter((name) => name !== "prefill_booking_form"));

  const questions: [string, string, Record<string, string | number>[]][] = [
    ["get_price_for_date", "price", [{ date, passengers: 4 }, { date: day(-1) }, { date, coupon: "x" }]],
    ["list_available_dates", "dates", [{}, { from: day(60), to: day(90), sort: "price", max_price: 300.5 }]],
    ["get_flight_status", "flight-status", [{}, { date: day(-9) }]],
    ["get_booking_policy", "policy", [{}]],
  ];
  for (const [name, path, inputs] of questions) {
    const tool = overMcp.find((each) => each.name === name);
    const operation = openApi.paths[`/api/v1/${path}`].get as Result;
    expect(inPage.find((each) => each.name === name)).toMatchObject({ description: tool?.description, inputSchema: tool?.inputSchema });
    expect(Object.fromEntries(operation.parameters.map((each: Result) => [each.name, each.schema]))).toEqual(tool?.inputSchema.properties);
    for (const params of inputs) {
      const fromApi = (await (await page.request.get(`/api/v1/${path}`, { params })).json()) as Result;
      expect(JSON.parse(await textOf(mcp, name, params))).toEqual(fromApi);
      expect({ ...fromApi, booking_url: undefined }).toEqual(await call(page, name, params));
    }
  }

  const { booking_url } = JSON.parse(await textOf(mcp, "get_price_for_date", { date, passengers: 4 })) as Result;
  await page.goto(booking_url as string);
  await expect(page.locator("#total")).toHaveText("€996");
  await mcp.close();
});

test("a person can run a read tool and see what an agent gets", async ({ page }) => {
  await openWithTools(page);
  const agentGets = await call(page, "get_price_for_date", { date });
  await page.goto("/en/agents");
  await page.locator("#get_price_for_date-date").fill(date);
  await page.locator("#get_price_for_date button").click();
  expect(JSON.parse(await page.locator("#result").innerText())).toEqual(agentGets);
});

test("the history lookup is a declarative tool", async ({ page }) => {
  await page.goto("/en/flight-status");
  await expect.poll(() => toolNames(page)).toEqual(["get_flight_status", "show_past_morning"]);
  const { sectors } = await call(page, "get_flight_status", { date: day(-5) });
  await call(page, "show_past_morning", { date: day(-5) });
  await expect(page).toHaveURL(`/en/flight-status?date=${day(-5)}`);
  expect(await page.locator("script[type$=json]").textContent()).toContain(`"value":"${sectors[0].morning}"`);
});

test("no page has a tool that submits, pays, cancels, refunds or applies", async ({ page, site, context }) => {
  const expectTools = async (names: string[]) => {
    await page.waitForLoadState("networkidle");
    expect(await toolNames(page), page.url()).toEqual(names);
    await expect(page.locator("form[method=post][toolname]:not(#range)")).toHaveCount(0);
  };
  await reachSummary(page, day(20));
  await expectTools([]);
  await page.locator("#pay").click();
  await expectTools([]);
  const own = await book(page, day(21));
  await site.signIn(context);
  const pages: [string, string[]][] = [
    [own, ["get_my_booking"]],
    ["/en/book", bookingTools],
    ["/en/flight-status", ["get_flight_status", "show_past_morning"]],
    ...[`${own}/cancel`, `${own}/move?date=${day(22)}`, `${own}/passengers`, "/en", "/en/find-booking"].map((url): [string, string[]] => [url, []]),
  ];
  for (const [url, names] of pages) {
    await page.goto(url);
    await expectTools(names);
  }

  await page.goto("/en/book");
  await expect.poll(() => toolNames(page)).toEqual(bookingTools);
  const writers = await page.evaluate("document.modelContext.getTools().then((all) => all.filter((tool) => !tool.annotations.readOnlyHint).map((tool) => tool.name))");
  expect(writers).toEqual(["prefill_booking_form"]);
});

test("chrome-devtools-mcp lists and calls the tools", async ({ site }) => {
  const args = [
    "--headless", "--isolated", "--categoryExperimentalWebmcp", "--no-usage-statistics", "--no-performance-crux", "--no-page-id-routing",
    `--executablePath=${executablePath}`, ...chromeFlags.map((flag) => `--chromeArg=${flag}`),
  ];
  const env = { PATH: process.env.PATH ?? "", CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1" };
  const devtools = new Client({ name: "test", version: "1" });
  await devtools.connect(new StdioClientTransport({ command: resolve(import.meta.dirname, "../node_modules/.bin/chrome-devtools-mcp"), args, env, stderr: "ignore" }));
  await textOf(devtools, "navigate_page", { url: `${site.url}/en/book` });
  for (const name of bookingTools) await expect.poll(() => textOf(devtools, "list_webmcp_tools", {})).toContain(name);
  expect(await textOf(devtools, "execute_webmcp_tool", { toolName: "get_price_for_date", input: JSON.stringify({ date }) })).toContain("249.00");
  await devtools.close();
});

test("Lighthouse's agentic-browsing audit finds every tool", async ({ site }) => {
  test.slow();
  const { audits } = await lighthouse(`${site.url}/en/book`, ["agentic-browsing"]);
  for (const name of bookingTools) expect(JSON.stringify(audits["webmcp-registered-tools"]?.details)).toContain(name);
  expect(audits["webmcp-schema-validity"]?.score).toBe(1);
});
