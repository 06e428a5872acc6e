// Things that guests ask an assistant to do. Each can be done through the tools or by reading the
// page, and has its true answer in Postgres.

import { expect, type Page } from "@playwright/test";
import { formValues, type Result } from "../support/agent.ts";
import { day } from "../support/fixtures.ts";
import type { Site } from "../support/site.ts";

/** What an agent without tools can do. It is charged a step for each, and the bytes of each look. */
export interface Hands {
  page: Page;
  act(action: Promise<unknown>): Promise<void>;
  look(): Promise<string>;
}

export interface Task {
  name: string;
  url: string;
  truth(site: Site): Promise<string>;
  withTools(call: (tool: string, input: object) => Promise<Result>, page: Page): Promise<string>;
  /** The shortest way to a snapshot that shows `answer`, after the first look at the page. */
  withSnapshots(hands: Hands, firstLook: string, answer: string): Promise<void>;
}

const TARIFFS = "tariffs join flights on flights.id = flight_id";
const TOTAL = "price * case pricing when 'per_person' then $1::int else 1 end";
const euros = (amount: string) => `€${Number(amount).toLocaleString("en", { minimumFractionDigits: Number(amount) % 1 ? 2 : 0 })}`;
const dayAndMonth = (date: string) => new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

async function one(site: Site, query: string, ...values: unknown[]): Promise<string> {
  return String(Object.values((await site.sql(query, ...values))[0] ?? {})[0]);
}

/** Turns the months blind, since their buttons do not move. Says whether the page changed. */
async function choose({ page, act }: Hands, date: string, passengers: number, flight: string): Promise<boolean> {
  if (flight !== "standard") await act(page.locator(`[name=flight][value=${flight}]`).check());
  if (passengers !== 2) await act(page.locator("#passengers").fill(String(passengers)));
  let turned = false;
  for (; !(await page.locator(`.days [value="${date}"]`).count()); turned = true) {
    await act(page.getByRole("button", { name: "Next month" }).click());
  }
  return turned || flight !== "standard" || passengers !== 2;
}

function price(date: string, passengers: number, flight: string): Task {
  return {
    name: `Price for ${passengers}, ${flight}`,
    url: "/en/book",
    truth: (site) => one(site, `select (${TOTAL} / 100.0)::numeric(12, 2) from ${TARIFFS} where date = $2 and code = $3`, passengers, date, flight),
    withTools: async (call) => (await call("get_price_for_date", { date, passengers, flight })).flights[0].total,
    async withSnapshots(hands, firstLook, total) {
      const snapshot = (await choose(hands, date, passengers, flight)) ? await hands.look() : firstLook;
      expect(snapshot).toContain(euros(String(Number(total) / (flight === "private" ? 1 : passengers))));
    },
  };
}

function cheapest(from: string, to: string, passengers: number): Task {
  const query = `select date::text from ${TARIFFS} where code = 'standard' and date between $2 and $3 and seats - taken >= $1 and not closed
                 order by price, date limit 1`;
  return {
    name: `Cheapest morning for ${passengers}`,
    url: "/en/book",
    truth: (site) => one(site, query, passengers, from, to),
    withTools: async (call) => (await call("list_available_dates", { from, to, passengers, flight: "standard", sort: "price" })).dates[0].date,
    // Every cell shows its seats, so the party's size need not be typed.
    async withSnapshots(hands, firstLook, date) {
      const snapshots = [firstLook];
      for (const end of [from, to]) if (await choose(hands, end, 2, "standard")) snapshots.push(await hands.look());
      expect(snapshots.join()).toContain(dayAndMonth(date).split(" ")[1]);
    },
  };
}

function fullDate(date: string): Task {
  const query = `select date::text from ${TARIFFS} where code = 'standard' and date > $1 and seats - taken >= 2 order by date limit 1`;
  return {
    name: "The next morning after a full one",
    url: "/en/book",
    truth: (site) => one(site, query, date),
    withTools: async (call) => (await call("get_price_for_date", { date, flight: "standard" })).errors[0].nearest_dates.find((other: string) => other > date),
    async withSnapshots(hands, firstLook, next) {
      const snapshot = (await choose(hands, next, 2, "standard")) ? await hands.look() : firstLook;
      expect(snapshot).toMatch(new RegExp(`day ${Number(next.slice(8))} €\\d+ \\d+ left`));
    },
  };
}

function willItFly(name: string, date: string): Task {
  const query = `select coalesce((select flag::text from bulletins where sector = 'B' and (valid_from at time zone 'Europe/Istanbul')::date = $1
                 order by issued_at desc limit 1), 'undecided')`;
  return {
    name,
    url: "/en/flight-status",
    truth: (site) => one(site, query, date),
    withTools: async (call) => (await call("get_flight_status", { date })).sectors[1].morning,
    async withSnapshots({ page, act, look }, firstLook, flag) {
      const shown = date >= day(0);
      if (!shown) await act(page.locator("#date").fill(date));
      if (!shown) await act(Promise.all([page.waitForURL(/date=/), page.locator("#lookup button").click()]));
      expect(shown ? firstLook : await look()).toMatch(flag === "undecided" ? /No flag/ : new RegExp(`${flag}:`, "i"));
    },
  };
}

function rule(name: string, question: string, setting: string, read: (policy: Result) => unknown): Task {
  return {
    name,
    url: "/en/book",
    truth: (site) => one(site, "select value #>> $1 from settings", `{terms,${setting}}`),
    withTools: async (call) => String(read(await call("get_booking_policy", {}))),
    async withSnapshots({ page, act, look }, _, figure) {
      await act(page.getByText(question).click());
      expect(await look()).toMatch(new RegExp(`${figure} (years|hours)`));
    },
  };
}

function fillIn(date: string, passengers: number, details: Record<string, string>): Task {
  return {
    ...price(date, passengers, "standard"),
    name: `Fill in the form for ${passengers}`,
    async withTools(call, page) {
      const { total } = await call("prefill_booking_form", { date, passengers, ...details });
      expect(await formValues(page)).toMatchObject({ date, ...details });
      return total;
    },
    async withSnapshots(hands, _, total) {
      await choose(hands, date, passengers, "standard");
      await hands.act(hands.page.locator(`.days [value="${date}"]`).check());
      for (const [name, value] of Object.entries(details)) await hands.act(hands.page.locator(`#${name}`).fill(value));
      expect(await hands.look()).toContain(euros(total));
    },
  };
}

export const fullDates: string[] = [day(50), day(130), day(131), day(260)];
const details = { full_name: "Test Guest", email: "guest@example.com", phone: "+39 333 123 4567" };

export const tasks: Task[] = [
  price(day(3), 2, "standard"),
  price(day(35), 1, "standard"),
  price(day(80), 4, "comfort"),
  price(day(140), 6, "private"),
  price(day(251), 2, "standard"),
  price(day(400), 3, "comfort"),
  cheapest(day(3), day(9), 4),
  cheapest(day(47), day(53), 4),
  cheapest(day(127), day(133), 2),
  cheapest(day(200), day(213), 5),
  cheapest(day(300), day(327), 2),
  fullDate(day(50)),
  fullDate(day(130)),
  fullDate(day(260)),
  willItFly("Will it fly tomorrow?", day(1)),
  willItFly("Is it flying today?", day(0)),
  willItFly("Did it fly last month?", day(-35)),
  rule("The youngest age", "Who can fly?", "min_age", (policy) => policy.min_age),
  rule("Free cancellation", "Can I cancel?", "cancellation,0,hours_before", (policy) => policy.cancellation[0].hours_before),
  fillIn(day(12), 2, details),
  fillIn(day(100), 4, { ...details, pickup_hotel: "Sample Cave Hotel Göreme" }),
  fillIn(day(251), 3, { ...details, special_requests: "A birthday" }),
];
