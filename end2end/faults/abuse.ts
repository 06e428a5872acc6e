// Clients that hang up, dawdle or send too much, against a server with a cap on its memory.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { day } from "../support/fixtures.ts";
import type { Site } from "../support/site.ts";
import { zipBomb } from "./bomb.ts";
import { send, signIn } from "./http.ts";
import { megabytes } from "./memory.ts";

const CAP_MEGABYTES = 256;
const MOST_GROWTH_MEGABYTES = 15;
const QUICKLY_SECONDS = 5;
const FORM = "Host: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\n";

export async function withstandAbuse(site: Site, aborts: number): Promise<void> {
  const { pid } = site;
  const cap = setInterval(() => {
    if (megabytes(pid) <= CAP_MEGABYTES) return;
    console.error(`The server passed ${CAP_MEGABYTES} MB, and is being killed`);
    clearInterval(cap);
    void site.halt();
  }, 20);
  try {
    await abortedRequests(site, aborts);
    await endlessBodies(site);
    await slowClients(site);
    await hugeWorkbook(site);
  } finally {
    clearInterval(cap);
  }
  const peak = megabytes(pid, "VmHWM");
  assert.ok(peak < CAP_MEGABYTES);
  console.log(`ok  Memory peaked at ${peak.toFixed(0)} MB, under a cap of ${CAP_MEGABYTES}`);
}

async function open(site: Site, opening: string): Promise<Socket> {
  const socket = connect(Number(new URL(site.url).port), "127.0.0.1");
  await once(socket, "connect");
  // Being cut off is what these clients are for.
  socket.on("error", () => {}).resume();
  await new Promise((written) => socket.write(opening, written));
  return socket;
}

function closed(socket: Socket): Promise<unknown> {
  return new Promise((resolve) => (socket.closed ? resolve(true) : socket.on("close", resolve)));
}

async function within(seconds: number, claim: string, work: () => Promise<unknown>): Promise<void> {
  const started = performance.now();
  const late = sleep(seconds * 1000, undefined, { ref: false }).then(() => assert.fail(`Not within ${seconds} s: ${claim}`));
  await Promise.race([work(), late]);
  console.log(`ok  ${claim} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
}

async function abortedRequests(site: Site, count: number): Promise<void> {
  const requests = [
    `GET /en/book?date=${day(30)} HTTP/1.1\r\nHost: localhost\r\n\r\n`,
    "GET /en/flight-status HTTP/1.1\r\nHost: localhost\r\n\r\n",
    `POST /en/book HTTP/1.1\r\n${FORM}Content-Length: 5000\r\n\r\ndate=`,
    "GET /en/book HTTP/1.1\r\nHost: loc",
  ];
  const memoryAfter = async (total: number): Promise<number> => {
    const client = async (): Promise<void> => {
      for (let left = total; left > 0; left = total) {
        total--;
        const socket = await open(site, requests[left % requests.length] ?? "");
        // Long enough, now and then, for the page to be half made.
        await sleep(left % 5);
        socket.resetAndDestroy();
      }
    };
    await Promise.all(Array.from({ length: 16 }, client));
    assert.equal((await send(`${site.url}/en/book`)).status, 200);
    return megabytes(site.pid);
  };
  const [before, after] = [await memoryAfter(count / 10), await memoryAfter(count)];
  const figures = `${before.toFixed(0)} MB, then ${after.toFixed(0)} MB after ${count} aborted requests`;
  assert.ok(after - before < MOST_GROWTH_MEGABYTES, figures);
  console.log(`ok  Memory stays flat: ${figures}`);
}

async function endlessBodies(site: Site): Promise<void> {
  const chunk = `10000\r\n${"x".repeat(0x10000)}\r\n`;
  const json = "Host: localhost\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\n";
  const routes = { "/en/book": FORM, "/admin/sign-in": FORM, "/mcp": json, "/tool-calls": json, "/webhooks/stripe": json };
  const flood = async ([path, headers]: [string, string]): Promise<void> => {
    const socket = await open(site, `POST ${path} HTTP/1.1\r\n${headers}Transfer-Encoding: chunked\r\n\r\n`);
    while (socket.writable) await new Promise((written) => socket.write(chunk, () => setImmediate(written)));
  };
  await within(QUICKLY_SECONDS, "Endless bodies are refused", () => Promise.all(Object.entries(routes).map(flood)));
}

async function slowClients(site: Site): Promise<void> {
  const dribble = async (opening: string): Promise<void> => {
    const socket = await open(site, opening);
    const drip = setInterval(() => socket.write("x"), 1000);
    await closed(socket);
    clearInterval(drip);
  };
  const crowd = (opening: string): Promise<unknown> => Promise.all(Array.from({ length: 300 }, () => dribble(opening)));
  const guest = async (): Promise<void> => assert.equal((await send(`${site.url}/en/book`)).status, 200);
  await Promise.all([
    within(15, "Slow headers are dropped", () => crowd("GET /en/book HTTP/1.1\r\nX-Slow: ")),
    within(15, "Slow bodies are dropped", () => crowd(`POST /en/book HTTP/1.1\r\n${FORM}Content-Length: 5000\r\n\r\n`)),
    sleep(3000).then(() => within(QUICKLY_SECONDS, "A guest is served meanwhile", guest)),
  ]);
}

async function hugeWorkbook(site: Site): Promise<void> {
  const owner = await signIn(site);
  for (const admitsSize of [true, false]) {
    const form = new FormData();
    form.set("file", new File([zipBomb(3 << 10, admitsSize)], "tariffs.xlsx"));
    await within(QUICKLY_SECONDS, `A 3 GB workbook that ${admitsSize ? "admits" : "hides"} its size is refused`, async () => {
      const { status, text } = await send(`${site.url}/admin/tariffs/files`, form, owner);
      assert.equal(status, 422);
      // Unpacking stops at the size that was claimed, and the file then counts as damaged.
      assert.ok(text.includes(admitsSize ? "64 MB" : "damaged"), "The refusal does not name its cause");
    });
  }
}
