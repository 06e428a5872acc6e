// The baseline is a Next.js page with a calendar and a form, read from Postgres on each request.
// It is far simpler than ours: one language, one flight, no styles, no validation and one tool.

import { join } from "node:path";
import { freePort, Program } from "../end2end/faults/programs.ts";

export async function startBaseline(): Promise<{ url: string; server: Program }> {
  const port = String(await freePort());
  const settings = { PORT: port, DATABASE_URL: process.env.DAYBREAK_TEST_POSTGRES ?? "" };
  const [url, server] = [`http://127.0.0.1:${port}`, new Program(join(import.meta.dirname, "baseline-next/run"), [], settings)];
  // The first run installs and builds it.
  await server.answersAt(`${url}/book`, 600);
  return { url, server };
}
