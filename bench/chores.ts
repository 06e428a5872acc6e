// The office's bigger jobs, at the usual size and at ten times it.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { send } from "../end2end/faults/http.ts";
import { scratch, startSite, until } from "../end2end/faults/programs.ts";
import { day } from "../end2end/support/fixtures.ts";
import { type Office, openOffice, timePage, USUAL_BOOKINGS } from "./office.ts";
import { median, milliseconds, printTable } from "./report.ts";

type Timings = Record<string, number>;

const DAYS_ON_SALE = 540;
/** The history has only so many mornings to cancel. */
const MOST_TRIES = 15;

/** Ten times the size is ten times the flights. The times include starting the command. */
async function tariffFiles(scale: number, tries: number): Promise<Timings> {
  const [site, file] = [await startSite("demo"), join(scratch, "tariffs.csv")];
  const copied = "pricing, duration_minutes, sector, max_party";
  await site.sql(
    `insert into flights (code, name, ${copied})
     select code || '-' || copy, jsonb_build_object('en', code || ' ' || copy), ${copied} from flights, generate_series(2, $1) copy`,
    scale,
  );
  const flights = await site.sql<{ code: string }>("select code from flights");
  const importing = await median(tries, async (turn) => {
    const days = Array.from({ length: DAYS_ON_SALE }, (_, index) => [day(index + 1), 300 + turn + (index % 7)]);
    const lines = days.flatMap(([date, price]) => flights.map(({ code }) => `${date},${code},${price},${30 + turn}`));
    writeFileSync(file, ["date,flight,price,seats", ...lines].join("\n"));
    const took = await milliseconds(() => site.run("tariffs", "import", file));
    assert.equal((await site.sql("select from tariffs where seats = $1", 30 + turn)).length, lines.length);
    return took;
  });
  const exportAll = async (): Promise<void> => {
    assert.ok((await site.run("tariffs", "export")).split("\n").length > DAYS_ON_SALE * flights.length);
  };
  const exporting = await median(tries, () => milliseconds(exportAll));
  await site.stop();
  return { "Tariff import (usually 1,620 rows)": importing, "Tariff export": exporting };
}

async function cancelMorning({ site, owner }: Office, date: string): Promise<number> {
  const flights = await site.sql<{ id: string }>("select id from flights");
  const form = new URLSearchParams(flights.map(({ id }) => ["flight", id]));
  const stillFlying = async (): Promise<number> => (await site.sql("select from bookings where date = $1 and state = 'confirmed'", date)).length;
  assert.ok((await stillFlying()) > 0);
  return milliseconds(async () => {
    assert.equal((await send(`${site.url}/admin/day/${date}/cancel`, form, owner)).status, 303);
    await until("every booking to be grounded", async () => (await stillFlying()) === 0);
  });
}

/** Ten times the size is ten times the bookings on every morning. */
async function bookings(scale: number, tries: number): Promise<Timings> {
  const office = await openOffice(USUAL_BOOKINGS, scale);
  const page = (path: string, expected?: string): Promise<number> => median(tries, () => timePage(office, path, expected));
  const month = `/admin/bookings/export?from=${day(-30)}&until=${day(-1)}`;
  const timings = {
    "A month's bookings as CSV (usually 1,100)": await page(`${month}&what=bookings&format=csv`, "Rossi"),
    "A month's bookings as XLSX": await page(`${month}&what=bookings&format=xlsx`, "xl/worksheets"),
    "A month's payments as CSV": await page(`${month}&what=payments&format=csv`, "EUR"),
    "Search by name (usually among 2,000)": await page("/admin/bookings?q=rossi", "Rossi"),
    "Day sheet (usually 37 parties)": await page(`/admin/day/${day(1)}`),
    "Cancelling a morning, until each guest's mail is written": await median(tries, (turn) => cancelMorning(office, day(3 + turn))),
  };
  await office.site.stop();
  return timings;
}

export async function chores(effort: number): Promise<void> {
  const tries = Math.min(effort, MOST_TRIES);
  const at = async (scale: number): Promise<Timings> => ({ ...(await tariffFiles(scale, tries)), ...(await bookings(scale, tries)) });
  const [usual, large] = [await at(1), await at(10)];
  printTable("Job, ms", "Ten times the size", "Usual size", Object.entries(usual).map(([name, took]) => [name, large[name] ?? Number.NaN, took]));
}
