import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Fields } from "../end2end/faults/http.ts";
import { execute, scratch } from "../end2end/faults/programs.ts";

export interface Call {
  path: string;
  post?: { type: string; body: string };
}

export interface Load {
  seconds: number;
  clients: number;
  headers?: Fields;
}

/** Fails on any status from 400 up, and on any broken connection. */
export async function wrk(origin: string, calls: Call[], { seconds, clients, headers = {} }: Load): Promise<{ answered: number; perSecond: number }> {
  const list = join(scratch, "requests");
  writeFileSync(list, calls.map(({ path, post }) => (post ? [path, post.type, post.body].join("\t") : path)).join("\n"));
  const { stdout } = await execute("wrk", [
    ...Object.entries(headers).map(([name, value]) => `--header=${name}: ${value}`),
    "--threads=1",
    `--connections=${clients}`,
    `--duration=${seconds}`,
    `--script=${join(import.meta.dirname, "requests.lua")}`,
    origin,
    list,
  ]);
  const summary = JSON.parse(stdout.slice(stdout.lastIndexOf("{"))) as { answered: number; failed: number; seconds: number };
  assert.ok(summary.answered > 0 && summary.failed === 0, stdout);
  return { answered: summary.answered, perSecond: summary.answered / summary.seconds };
}
