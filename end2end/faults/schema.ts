// Schemathesis makes requests from our OpenAPI document, and holds the answers to it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "../support/site.ts";
import { execute, scratch } from "./programs.ts";

export async function conformToSchema(site: Site): Promise<void> {
  const tools = join(import.meta.dirname, "../../.tools");
  const madeTools = mkdirSync(tools, { recursive: true });
  const venv = mkdtempSync(join(tools, "schemathesis-"));
  try {
    await execute("python3", ["-m", "venv", venv]);
    await execute(join(venv, "bin/pip"), ["install", "--quiet", "--no-compile", "schemathesis==4.*"]);
    // A date can fit the schema and still be in the past, or have no flight.
    const checks = ["--checks", "all", "--exclude-checks", "positive_data_acceptance"];
    const parameters = ["run", `${site.url}/api/v1/openapi.json`, "--url", site.url, "--seed", "1", ...checks];
    const [status] = await once(spawn(join(venv, "bin/schemathesis"), parameters, { cwd: scratch, stdio: "inherit" }), "exit");
    assert.equal(status, 0, "Schemathesis found faults");
  } finally {
    rmSync(madeTools ?? venv, { recursive: true });
  }
}
