// Linux only: it reads /proc.

import { readFileSync } from "node:fs";

/** Resident now (`VmRSS`) or at its peak (`VmHWM`). */
export function megabytes(pid: number | undefined, measure: "VmRSS" | "VmHWM" = "VmRSS"): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return (Number(new RegExp(`${measure}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}
