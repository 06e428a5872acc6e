// A guest or a member of staff, without a browser.

import assert from "node:assert/strict";
import type { BrowserContext } from "@playwright/test";
import { guest } from "../support/guest.ts";
import type { Site } from "../support/site.ts";

export type Fields = Record<string, string>;

export interface Answer {
  status: number;
  location: string;
  text: string;
}

/** A GET, or a POST if there is a form. Redirects are not followed. */
export async function send(url: string, form?: Fields | URLSearchParams | FormData, headers: Fields = {}): Promise<Answer> {
  const body = !form || form instanceof FormData ? form : new URLSearchParams(form);
  const response = await fetch(url, { method: form ? "POST" : "GET", body, headers, redirect: "manual" });
  return { status: response.status, location: response.headers.get("location") ?? "", text: await response.text() };
}

export function hiddenValue({ text }: Answer, name: string): string | undefined {
  return new RegExp(`name="${name}" value="([^"]*)"`).exec(text)?.[1];
}

export function bookingForm(date: string, passengers = 2): Fields {
  return { ...guest, date, flight: "standard", passengers: String(passengers) };
}

/** The headers of an owner who has just signed in. */
export async function signIn(site: Site): Promise<Fields> {
  let cookie = "";
  const jar: Pick<BrowserContext, "addCookies"> = {
    addCookies: async (cookies) => void (cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ")),
  };
  await site.signIn(jar as BrowserContext);
  assert.ok(cookie);
  return { cookie };
}
