// The programs that a run starts for itself. No other process is ever signalled.

import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { program, type Settings, Site } from "../support/site.ts";

export const execute = promisify(execFile);
export const scratch: string = mkdtempSync(join(tmpdir(), "daybreak-"));

const cleanUps: (() => Promise<void>)[] = [];

/** Runs `work`, and stops whatever it started, however it ends. */
export async function main(work: () => Promise<void>): Promise<never> {
  const interrupted = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
  try {
    await Promise.race([work(), interrupted.then(() => Promise.reject(new Error("Interrupted")))]);
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  rmSync(scratch, { recursive: true });
  process.exit();
}

export class Program {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<unknown>;

  constructor(file: string, parameters: string[], settings: Settings = {}) {
    // In a group of its own, so that Ctrl-C leaves the order of stopping to us.
    this.child = spawn(file, parameters, { env: { ...process.env, ...settings }, detached: true });
    this.child.stderr.pipe(process.stderr, { end: false });
    this.ended = new Promise((resolve) => this.child.on("exit", resolve).on("error", resolve));
    cleanUps.push(() => this.stop());
  }

  async firstLine(): Promise<string> {
    for await (const line of createInterface(this.child.stdout)) return line;
    throw new Error(`${this.child.spawnfile} did not start`);
  }

  async answersAt(url: string, seconds = 30): Promise<void> {
    this.child.stdout.resume();
    const answers = async (): Promise<boolean> => {
      if (this.child.exitCode !== null) throw new Error(`${this.child.spawnfile} did not start`);
      return fetch(url).then(({ ok }) => ok, () => false);
    };
    await until(`${url} to answer`, answers, seconds);
  }

  /** It keeps its sockets and answers nothing, for as long as `meanwhile` takes. */
  async stall(meanwhile: () => Promise<unknown>): Promise<void> {
    this.child.kill("SIGSTOP");
    await meanwhile().finally(() => this.child.kill("SIGCONT"));
  }

  async stop(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.ended;
  }
}

/** With fsync on. Sites started afterwards keep their databases in it. */
export class Postgres extends Program {
  private static readonly folder = join(scratch, "data");

  static async start(): Promise<Postgres> {
    const postgres = new Postgres(program("examples/hold-postgres"), [Postgres.folder]);
    process.env.DAYBREAK_TEST_POSTGRES = await postgres.firstLine();
    return postgres;
  }

  /** With no checkpoint, so that the next start has to replay the log. */
  async crash(): Promise<void> {
    const pid = Number.parseInt(readFileSync(join(Postgres.folder, "postgres/cluster/postmaster.pid"), "utf8"));
    process.kill(pid, "SIGQUIT");
    await this.stop();
  }

  override async stop(): Promise<void> {
    this.child.stdin.end();
    await this.ended;
  }
}

/** On a new database, or on the one that `settings` names. */
export async function startSite(command: "demo" | "serve", settings: Settings = {}): Promise<Site> {
  const site = await Site.start(command, settings);
  cleanUps.push(() => site.halt());
  return site;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function until(what: string, happened: () => boolean | Promise<boolean>, seconds = 60): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (!(await happened())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(50);
  }
}
