import { recall, remember } from "../../backend/remembered";

// Long enough for a lesson, and too short for tomorrow's class to land in it.
const REMEMBERED_FOR = 2 * 60 * 60_000;

export const rememberClass = (code: string | null) => remember("class", code && { code, at: Date.now() });

/** The code of the class that this device has lately played in. */
export function lastClass(): string | null {
  const kept = recall("class") as { code: string; at: number } | null;
  return kept && Date.now() - kept.at < REMEMBERED_FOR ? kept.code : null;
}

export const rememberCenter = (code: string | null) => remember("center", code);

/** The code of the center that this device is, until an adult leaves it. */
export function ownCenter(): string | null {
  const kept = recall("center");
  return typeof kept === "string" ? kept : null;
}
