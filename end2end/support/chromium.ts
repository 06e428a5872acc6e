import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

export const executablePath: string = process.env.CHROMIUM || findChromium();

/** Keep the browser from contacting anything but the pages under test. */
export const quietFlags: string[] = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** Chromium obeys only the last `--enable-features`, so this one repeats Playwright's own. */
export const webMcpFlags: string[] = [
  "--enable-features=CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies,WebMCP",
];

/** For clients other than Playwright, which passes this itself: as root Chromium has no sandbox. */
export const rootFlags: string[] = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
