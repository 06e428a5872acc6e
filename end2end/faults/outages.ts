// Two instances under load, while everything around them fails in turn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { day } from "../support/fixtures.ts";
import { program, type Settings, type Site } from "../support/site.ts";
import { checkBooks } from "./books.ts";
import { Guests } from "./guests.ts";
import { send } from "./http.ts";
import { freePort, Postgres, Program, scratch, startSite, until } from "./programs.ts";

export interface Plan {
  provider: "iyzico" | "stripe";
  /** One round of every fault for each, with the bank and the mail server stalled this long. */
  stallSeconds: number[];
}

const SIMULATOR_KEYS: Settings = {
  DAYBREAK_IYZICO_API_KEY: "simulator-api-key",
  DAYBREAK_IYZICO_SECRET_KEY: "simulator-secret-key",
  DAYBREAK_STRIPE_SECRET_KEY: "simulator-stripe-key",
  DAYBREAK_STRIPE_WEBHOOK_SECRET: "simulator-webhook-secret",
};

export async function surviveOutages({ provider, stallSeconds }: Plan): Promise<void> {
  let postgres = await Postgres.start();
  const bank = new Program(program("bank-simulator"), [provider]);
  const [bankUrl, { mail, mailUrl, smtpUrl }] = [await bank.firstLine(), await startMail(provider)];
  const settings: Settings = {
    ...SIMULATOR_KEYS,
    DAYBREAK_PAYMENT_PROVIDER: provider,
    DAYBREAK_PAYMENT_API_URL: bankUrl,
    DAYBREAK_SMTP_URL: smtpUrl,
    DAYBREAK_MAIL_FROM: "bookings@example.com",
  };
  const first = await startSite("serve", settings);
  settings.DATABASE_URL = first.databaseUrl;
  const second = await startSite("serve", settings);
  const kill = (site: Site): Promise<void> => site.halt().then(() => site.launch("serve", settings));

  const guests = new Guests([first, second], await openForSale(first));
  const recover = async (from: string): Promise<void> => {
    const { confirmed, cancelled } = guests.seen;
    await until(`business after ${from}`, () => guests.seen.confirmed > confirmed + 5 && guests.seen.cancelled > cancelled + 1);
    console.log(`Booking and cancelling after ${from}`);
  };
  await recover(`starting, with ${provider}`);
  for (const seconds of stallSeconds) {
    await kill(first);
    await recover("an instance was killed");

    await postgres.crash();
    await expectApologies([first, second]);
    postgres = await Postgres.start();
    await recover("Postgres crashed");

    // The bank wakes to requests whose sender has died.
    await bank.stall(() => sleep(seconds * 1000).then(() => kill(second)));
    await recover("the bank stalled and an instance was killed");

    await mail.stall(() => Promise.all([recover("the mail server stopped answering"), sleep(seconds * 1000)]));
  }
  await guests.leave();
  await settle(first, second, settings);
  await checkBooks(first, guests, bankUrl, mailUrl);
  for (const site of [first, second]) await site.halt();
  for (const started of [bank, mail, postgres]) await started.stop();
}

async function startMail(name: string): Promise<{ mail: Program; mailUrl: string; smtpUrl: string }> {
  const [smtp, http] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const flags = ["--max", "0", "--quiet", "--disable-version-check", "--smtp-disable-rdns"];
  const mail = new Program("mailpit", ["--smtp", smtp, "--listen", http, "--database", join(scratch, `${name}.db`), ...flags]);
  await mail.answersAt(`http://${http}/readyz`);
  return { mail, mailUrl: `http://${http}`, smtpUrl: `smtp://${smtp}` };
}

/** Two mornings to fight over and one with room for all. */
async function openForSale(site: Site): Promise<string[]> {
  const dates = [day(10), day(11), day(12)];
  await site.sql(readFileSync(join(import.meta.dirname, "../../crates/service/src/demo/catalog.sql"), "utf8"));
  // Under half, so that the bank would let a refund through twice.
  const tiers = JSON.stringify([{ hours_before: 24, refund_percent: 40 }]);
  await site.sql("update settings set value = jsonb_set(value, '{terms,cancellation}', $1)", tiers);
  await site.sql(
    `insert into tariffs (date, flight_id, price, seats)
     select date, id, 20000, seats from unnest($1::date[], array[5, 12, 100000]) morning (date, seats), flights where code = 'standard'`,
    dates,
  );
  return dates;
}

async function expectApologies(sites: Site[]): Promise<void> {
  for (const { status, text } of await Promise.all(sites.map((site) => send(`${site.url}/en/book`)))) {
    assert.equal(status, 503);
    assert.match(text, /Back in a moment/);
  }
}

/** Lets leases, holds and retries run out without waiting. Time moves only while no instance is alive. */
async function settle(site: Site, other: Site, settings: Settings): Promise<void> {
  const none = async (query: string): Promise<boolean> => (await site.sql(`${query} limit 1`)).length === 0;
  const unfinished = `select from jobs where job ->> 'kind' in ('send_mail', 'advance_refund') or failures > 0
                      union all select from payments where state = 'pending'`;
  await other.halt();
  for (let round = 0; round < 6; round++) {
    await site.halt();
    await site.sql(`update refunds set sent_at = sent_at - interval '5 minutes' where state = 'sending';
                    update payments set hold_ends_at = now(), created_at = created_at - interval '5 minutes'
                    where state = 'pending';
                    update jobs set run_at = now() where job ->> 'kind' <> 'remind'`);
    await site.launch("serve", settings);
    await until("the queue to empty", () => none("select from jobs where run_at <= now()"), 180);
    await sleep(1000);
    if (await none(unfinished)) return;
  }
  assert.fail(`Work is left: ${JSON.stringify(await site.sql("select job, failures, last_error from jobs where job ->> 'kind' <> 'remind'"))}`);
}
