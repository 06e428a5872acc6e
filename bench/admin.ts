// Staff pages should cost the same however long the history is.

import { day } from "../end2end/support/fixtures.ts";
import { type Office, openOffice, timePage, USUAL_BOOKINGS } from "./office.ts";
import { median, printTable, type Row } from "./report.ts";

const MANY_BOOKINGS = 200_000;
const PAGES: [path: string, expected?: string][] = [
  ["/admin"],
  ["/admin/bookings"],
  ["/admin/bookings?q=rossi", "Rossi"],
  ["/admin/bookings?q=guest1234@example.com", "/admin/bookings/"],
  [`/admin/bookings?q=${day(1)}`, "/admin/bookings/"],
  ["/admin/bookings/new"],
  ["/admin/bookings/1000", "@example.com"],
  ["/admin/tariffs"],
  ["/admin/tariffs/month"],
  ["/admin/tariffs/history"],
  [`/admin/day/${day(1)}`],
  [`/admin/day/${day(1)}/pickups`],
  [`/admin/day/${day(1)}/manifest`],
  [`/admin/day/${day(1)}/cancel`],
  [`/admin/day/${day(1)}/board`],
  ["/admin/status"],
  ["/admin/flights"],
  ["/admin/agents"],
  ["/admin/settings"],
  ["/admin/staff"],
  ["/admin/audit"],
];

export async function admin(effort: number): Promise<void> {
  const [usual, large] = [await openOffice(USUAL_BOOKINGS), await openOffice(MANY_BOOKINGS)];
  const rows: Row[] = [];
  for (const [path, expected] of PAGES) {
    // Postgres may change to a generic plan on a connection's sixth run of a query.
    const time = async (office: Office): Promise<number> => {
      const sample = (): Promise<number> => timePage(office, path, expected);
      await median(effort * 20, sample);
      return median(effort * 4 + 1, sample);
    };
    rows.push([`\`${path}\``, await time(large), await time(usual)]);
  }
  printTable("Staff page, ms", "200,000 bookings", "2,000 bookings", rows);
  await Promise.all([usual.site.stop(), large.site.stop()]);
}
