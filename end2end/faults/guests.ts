// The load: guests who book, pay and sometimes cancel, each step on whichever instance they reach.

import { setTimeout as sleep } from "node:timers/promises";
import type { Site } from "../support/site.ts";
import { type Answer, bookingForm, type Fields, hiddenValue, send } from "./http.ts";

const BILLING = { identity_number: "U12345678", street: "1 Sample Street", city: "Rome" };
const AT_ONCE = 6;

function pick<Item>(items: Item[]): Item {
  return items[Math.floor(Math.random() * items.length)] as Item;
}

export class Guests {
  /** The state of each booking, by token, as its guest was last told it. */
  readonly told = new Map<string, "confirmed" | "cancelled">();
  readonly seen = { confirmed: 0, cancelled: 0, turnedAway: 0, unavailable: 0, serverErrors: 0, cutOff: 0 };
  private readonly sites: Site[];
  private readonly dates: string[];
  private readonly visitors: Promise<void>[];
  private leaving = false;

  constructor(sites: Site[], dates: string[]) {
    [this.sites, this.dates] = [sites, dates];
    this.visitors = Array.from({ length: AT_ONCE }, () => this.keepVisiting());
  }

  async leave(): Promise<void> {
    this.leaving = true;
    await Promise.all(this.visitors);
  }

  private async keepVisiting(): Promise<void> {
    while (!this.leaving) {
      await this.visit().catch(() => this.seen.cutOff++);
      await sleep(30);
    }
  }

  private async ask(path: string, form?: Fields): Promise<Answer> {
    const answer = await send(pick(this.sites).url + path, form);
    if (answer.status === 422) this.seen.turnedAway++;
    else if (answer.status === 503) this.seen.unavailable++;
    else if (answer.status >= 500) this.seen.serverErrors++;
    return answer;
  }

  /** An impatient guest presses the button twice. */
  private async press(path: string, form: Fields): Promise<Answer> {
    if (Math.random() < 0.3) this.ask(path, form).catch(() => this.seen.cutOff++);
    return this.ask(path, form);
  }

  private async visit(): Promise<void> {
    const { location: booking } = await this.ask("/en/book", bookingForm(pick(this.dates), pick([1, 2, 3])));
    const total = booking && hiddenValue(await this.ask(booking), "total");
    if (!total) return;
    const { location: bank } = await this.press(`${booking}/pay`, { total, ...BILLING });
    if (!bank.startsWith("http")) return;
    const paid = await send(bank, { approve: String(Math.random() < 0.9) });
    // Some close the tab at the bank, and only the job queue can find their money.
    if (Math.random() < 0.15) return;

    await this.ask(new URL(paid.location || (/action="([^"]+)"/.exec(paid.text)?.[1] ?? "")).pathname);
    if (!(await this.ask(booking)).text.includes("Your flight is confirmed")) return;
    const token = booking.split("/").at(-1) ?? "";
    this.told.set(token, "confirmed");
    this.seen.confirmed++;

    const refund = Math.random() < 0.5 && hiddenValue(await this.ask(`${booking}/cancel`), "refund");
    if (!refund) return;
    // With no answer, the guest cannot know which it is.
    this.told.delete(token);
    if ((await this.press(`${booking}/cancel`, { refund })).status !== 303) return;
    this.told.set(token, "cancelled");
    this.seen.cancelled++;
  }
}
