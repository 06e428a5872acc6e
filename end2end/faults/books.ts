// Our records against the bank's, the mail server's and what guests were told.

import assert from "node:assert/strict";
import type { Site } from "../support/site.ts";
import type { Guests } from "./guests.ts";

interface Ledger {
  sessions: { reference: string; charged: number; refunded: number }[];
  refunds: { reference: string; amount: number }[];
}

/** Each query finds the rows that break its promise. */
const PROMISES: Record<string, string> = {
  "No seat is oversold": `
    select date from tariffs
    where taken <> (select coalesce(sum(seats), 0) from seat_claims where date = tariffs.date)
       or taken <> (select coalesce(sum(passengers), 0) from bookings where date = tariffs.date and state = 'confirmed')
       or taken > seats`,
  "Every charge is recorded, and nothing else is": `
    select reference from bank_payments full join payments using (reference)
    where coalesce(charged, 0) <> case state when 'paid' then amount else 0 end`,
  "Every charge bought a booking, or goes back": `
    select id from bookings
    where case state when 'unpaid' then 0 else total end <>
          (select coalesce(sum(charged), 0) from payments join bank_payments using (reference) where booking_id = bookings.id)
        - (select coalesce(sum(refunds.amount), 0) from refunds join payments on payments.id = payment_id where booking_id = bookings.id)`,
  "What guests were told still holds": `
    select told.state from told left join bookings using (token) where bookings.state::text is distinct from told.state`,
  "No refund is doubled": `
    select payments.id from payments join bank_payments using (reference)
    where refunded > (select coalesce(sum(amount), 0) from refunds where payment_id = payments.id)
       or refunded not in (0, charged, charged * 2 / 5)`,
  "Every refund has reached the bank, or is before staff": `
    select id, state from refunds
    where state <> 'unknown' and (state <> 'done' or (reference, amount) not in (select reference, amount from bank_refunds))`,
  "Every mail has gone out": `
    select id from mail where sent_at is null or message_id not in (select split_part("MessageID", '@', 1) from delivered)`,
  "Every booking and every refund has its mail": `
    select id from bookings where confirmed_at is not null and not exists (select from mail where booking_id = bookings.id and kind = 'confirmed')
    union all
    select booking_id from refunds join payments on payments.id = payment_id
    where refunds.state = 'done' and booking_id not in (select booking_id from mail where kind = 'refunded')`,
};

export async function checkBooks(site: Site, guests: Guests, bankUrl: string, mailUrl: string): Promise<void> {
  const ledger = (await (await fetch(`${bankUrl}/_ledger`)).json()) as Ledger;
  const { messages } = (await (await fetch(`${mailUrl}/api/v1/messages?limit=1000000`)).json()) as { messages: unknown[] };
  const evidence: [table: string, columns: string, rows: unknown[]][] = [
    ["bank_payments", "reference text, charged bigint, refunded bigint", ledger.sessions],
    ["bank_refunds", "reference text, amount bigint", ledger.refunds],
    ["delivered", '"MessageID" text', messages],
    ["told", "token text, state text", [...guests.told].map(([token, state]) => ({ token, state }))],
  ];
  for (const [table, columns, rows] of evidence) {
    await site.sql(`create table ${table} as select * from json_to_recordset($1) rows (${columns})`, JSON.stringify(rows));
  }
  for (const [promise, breaches] of Object.entries(PROMISES)) {
    assert.deepEqual(await site.sql(breaches), [], promise);
    console.log(`ok  ${promise}`);
  }

  const { length: leftToStaff } = await site.sql("select from refunds where state = 'unknown'");
  const charges = ledger.sessions.filter(({ charged }) => charged > 0).length;
  const load = { ...guests.seen, charges, refunds: ledger.refunds.length, leftToStaff, mail: messages.length };
  console.log(JSON.stringify(load));
  assert.ok(load.charges >= 25 && load.refunds >= 8 && load.turnedAway > 0, "The load was too light to prove anything");
}
