// Everyone buying the same morning. Each request also opens a checkout at the practice bank.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bookingForm, hiddenValue, send } from "../end2end/faults/http.ts";
import { execute, scratch, startSite } from "../end2end/faults/programs.ts";
import { day } from "../end2end/support/fixtures.ts";
import type { Site } from "../end2end/support/site.ts";
import { printTable } from "./report.ts";
import { wrk } from "./wrk.ts";

const CLIENTS = 16;
const BARE_TABLES = `
  create table bare_seats as select 1 as id, 0 as taken;
  create table bare_bookings (id bigint generated always as identity primary key, name text);
  create table bare_payments (id bigint generated always as identity primary key, amount bigint)`;
const BARE_HOLD = `
  begin;
  update bare_seats set taken = taken + 2 where id = 1;
  insert into bare_bookings (name) values ('Test Guest');
  insert into bare_payments (amount) values (49800);
  commit;`;

async function pgbench(site: Site, seconds: number): Promise<number> {
  await site.sql(BARE_TABLES);
  const script = join(scratch, "hold.sql");
  writeFileSync(script, BARE_HOLD);
  const load = [`--client=${CLIENTS}`, `--time=${seconds}`, "--protocol=prepared", "--no-vacuum"];
  const { stdout } = await execute("pgbench", [...load, `--file=${script}`, site.databaseUrl]);
  return Number(/tps = ([\d.]+)/.exec(stdout)?.[1]);
}

/** Copies of the one draft that there is. Gives their tokens. */
async function copyDraft(site: Site, count: number): Promise<string[]> {
  const copied = `language, flight_id, date, passengers, full_name, email, phone, country, pickup_hotel,
                  special_requests, pickup_time, currency, total, tariff_total, cancellation, created_at`;
  const drafts = await site.sql<{ token: string }>(
    `insert into bookings (reference, token, ${copied})
     select 'COPY' || copy, left(md5(copy::text), length(token)), ${copied} from bookings, generate_series(1, $1) copy returning token`,
    count,
  );
  await site.sql("analyze bookings");
  return drafts.map(({ token }) => token);
}

export async function holds(seconds: number): Promise<void> {
  const [site, date] = [await startSite("demo"), day(30)];
  assert.deepEqual(await site.sql("show fsync"), [{ fsync: "on" }]);
  const bare = await pgbench(site, seconds);

  await site.sql("update tariffs set seats = 100000000 where date = $1", date);
  const { location } = await send(`${site.url}/en/book`, bookingForm(date));
  const post = { type: "application/x-www-form-urlencoded", body: `total=${hiddenValue(await send(site.url + location), "total")}` };
  const tokens = await copyDraft(site, Math.ceil(bare * seconds * 2));
  const calls = tokens.map((token) => ({ path: `/en/booking/${token}/pay`, post }));
  const { answered, perSecond } = await wrk(site.url, calls, { seconds, clients: CLIENTS });

  const held = await site.sql("select from seat_claims join payments on payments.id = held_for where checkout_url is not null");
  assert.ok(held.length >= answered, `${answered} answers, and only ${held.length} holds`);
  printTable(`${CLIENTS} clients, fsync on`, "Daybreak over HTTP", "pgbench", [["Seat holds/s on one date", perSecond, bare]]);
  await site.stop();
}
