import { call } from "../support/agent.ts";
import { expect, test } from "../support/fixtures.ts";
import { fullDates, tasks } from "./tasks.ts";

class Cost {
  steps = 0;
  bytes = 0;

  charge<Read>(read: Read): Read {
    this.steps += 1;
    this.bytes += Buffer.byteLength(typeof read === "string" ? read : JSON.stringify(read));
    return read;
  }
}

test("scripted guest tasks come out right through the tools, in a fifth of the bytes", async ({ page, site }) => {
  test.slow();
  await site.sql("update tariffs set seats = 0 where date = any ($1)", fullDates);
  const [tools, snapshots] = [new Cost(), new Cost()];
  await page.addInitScript(() => sessionStorage.clear());
  const open = (url: string) => Promise.all([page.waitForResponse(/live\/status/), page.goto(url)]);
  const look = async () => snapshots.charge(await page.locator("body").ariaSnapshot());
  const act = async (action: Promise<unknown>) => void snapshots.charge(await action.then(() => ""));

  for (const task of tasks) {
    const truth = await task.truth(site);
    await open(task.url);
    tools.charge(await page.webmcp.tools());
    expect(await task.withTools(async (tool, input) => tools.charge(await call(page, tool, input)), page), task.name).toBe(truth);

    await open(task.url);
    await task.withSnapshots({ page, act, look }, await look(), truth);
  }

  console.table({ tools, snapshots });
  expect(tasks.length).toBeGreaterThanOrEqual(20);
  expect(tools.bytes).toBeLessThanOrEqual(snapshots.bytes / 5);
});
