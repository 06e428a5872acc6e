import { type ChildProcess, execFile, spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import type { BrowserContext } from "@playwright/test";
import pg from "pg";

export type Settings = Record<string, string>;
export type Role = "owner" | "office" | "crew";

export function program(name: string): string {
  return resolve(import.meta.dirname, "..", process.env.DAYBREAK_BIN_DIR ?? "../target/debug", name);
}

async function query<Row extends pg.QueryResultRow>(url: string, text: string, values: unknown[]): Promise<Row[]> {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}

function postgres(): string {
  const url = process.env.DAYBREAK_TEST_POSTGRES;
  if (!url) throw new Error("Run the tests under bin/with-services.");
  return url;
}

/** The real binary, on a free port and a database of its own. */
export class Site {
  url = "";
  /** What it printed while starting. */
  greeting = "";
  /** Its log. */
  log = "";
  private server: ChildProcess | undefined;
  private readonly database = `e2e_${randomBytes(8).toString("hex")}`;
  readonly databaseUrl = postgres().replace(/(:\/\/[^/?]*)[^?]*/, `$1/${this.database}`);

  static async start(command: "demo" | "serve", settings: Settings = {}): Promise<Site> {
    const site = new Site();
    await query(postgres(), `create database ${site.database}`, []);
    await site.launch(command, settings);
    return site;
  }

  /** Also after `halt`, on the same port. */
  async launch(command: "demo" | "serve", settings: Settings = {}): Promise<void> {
    const listen = this.url ? `127.0.0.1:${new URL(this.url).port}` : "127.0.0.1:0";
    const server = spawn(program("daybreak"), [command], { env: { ...this.environment(), DAYBREAK_LISTEN: listen, ...settings } });
    this.server = server;
    server.stderr.on("data", (chunk: Buffer) => (this.log += chunk.toString()));
    for await (const line of createInterface(server.stdout)) {
      this.greeting += `${line}\n`;
      const url = /^Daybreak is at (.+)/.exec(line)?.[1];
      if (!url) continue;
      this.url = url;
      return;
    }
    throw new Error(`Daybreak did not start: ${this.log}`);
  }

  get pid(): number | undefined {
    return this.server?.pid;
  }

  async halt(): Promise<void> {
    if (this.server?.exitCode !== null || this.server.signalCode) return;
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  async stop(): Promise<void> {
    await this.halt();
    await query(postgres(), `drop database ${this.database} (force)`, []);
  }

  sql<Row extends pg.QueryResultRow>(text: string, ...values: unknown[]): Promise<Row[]> {
    return query<Row>(this.databaseUrl, text, values);
  }

  /** Runs a `daybreak` command on this site's database, and gives its standard output. */
  async run(...command: string[]): Promise<string> {
    const env = { ...this.environment(), DAYBREAK_PUBLIC_URL: this.url };
    return (await promisify(execFile)(program("daybreak"), command, { env })).stdout;
  }

  /** Gives the browser a fresh staff session, skipping the sign-in form. */
  async signIn(context: BrowserContext, role: Role = "owner"): Promise<void> {
    const token = randomBytes(14).toString("hex");
    await this.sql(
      `with member as (
         insert into staff (email, role) values ($1, $2) on conflict (email) do update set role = $2 returning id)
       insert into staff_sessions (token_hash, staff_id, created_at, expires_at, password_given_at)
       select $3, id, now(), now() + interval '1 day', now() from member`,
      `${role}@example.com`,
      role,
      createHash("sha256").update(token).digest(),
    );
    await context.addCookies([{ name: "daybreak_staff", value: token, url: this.url }]);
  }

  private environment(): Settings {
    return { PATH: process.env.PATH ?? "", DATABASE_URL: this.databaseUrl, DAYBREAK_RATE_LIMITS: "off" };
  }
}
