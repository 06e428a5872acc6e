import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { executablePath, quietFlags, rootFlags, webMcpFlags } from "./chromium.ts";

export interface Report {
  categories: Record<string, { score: number }>;
  audits: Record<string, { score: number | null; numericValue?: number; details?: { items?: unknown[] } }>;
}

/** Its default run, which is for a phone. */
export async function lighthouse(url: string, categories: string[]): Promise<Report> {
  const chromeFlags = ["--headless", ...quietFlags, ...webMcpFlags, ...rootFlags].join(" ");
  const flags = [`--only-categories=${categories.join()}`, "--output=json", "--quiet", "--no-enable-error-reporting", `--chrome-flags=${chromeFlags}`];
  const options = { env: { ...process.env, CHROME_PATH: executablePath }, maxBuffer: 1 << 26 };
  const { stdout } = await promisify(execFile)(resolve(import.meta.dirname, "../node_modules/.bin/lighthouse"), [url, ...flags], options);
  return JSON.parse(stdout) as Report;
}
