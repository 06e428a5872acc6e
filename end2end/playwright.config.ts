import { defineConfig } from "@playwright/test";
import { executablePath, quietFlags, webMcpFlags } from "./support/chromium.ts";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  workers: 2,
  retries: 0,
  // Generous, so that a slow machine fails nothing.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions: { executablePath, args: [...quietFlags, ...webMcpFlags] } },
});
