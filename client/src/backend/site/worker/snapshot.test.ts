import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Start } from "../messages";
import { keepSnapshot, keptSnapshot } from "./snapshot";

const START = { app: "https://a.test/app-1/", pyodide: "https://a.test/pyodide-1/", snapshots: "s" } as Start;
const MEMORY = Uint8Array.from({ length: 64 }, (_, at) => at);
const kept = new Map<string, Response>();

beforeEach(async () => {
  vi.stubGlobal("navigator", { userAgent: "Safari 17" });
  vi.stubGlobal("caches", {
    match: async (key: string) => kept.get(key),
    open: async () => ({ put: async (key: string, response: Response) => kept.set(key, response) }),
    delete: async () => kept.clear(),
  });
  kept.clear();
  await keepSnapshot(START, MEMORY);
});
afterEach(() => void vi.unstubAllGlobals());

function damage(bytes: Uint8Array<ArrayBuffer>) {
  for (const [key, { headers }] of kept) kept.set(key, new Response(bytes, { headers }));
  return START;
}

test("it comes back as it was kept", async () => {
  expect(await keptSnapshot(START)).toEqual(MEMORY);
});

test.each([
  ["another Swapfish", () => ({ ...START, app: "https://a.test/app-2/" })],
  ["another Pyodide", () => ({ ...START, pyodide: "https://a.test/pyodide-2/" })],
  ["another browser", () => vi.stubGlobal("navigator", { userAgent: "Safari 18" }) && START],
  ["a changed byte", () => damage(MEMORY.map((byte) => (byte === 40 ? 0 : byte)))],
  ["a lost end", () => damage(MEMORY.slice(0, 60))],
])("it is dropped for %s", async (_, change) => {
  expect(kept.size).toBe(1);
  expect([await keptSnapshot(change()), kept.size]).toEqual([undefined, 0]);
});

test("a device with little room keeps none", async () => {
  kept.clear();
  vi.stubGlobal("navigator", { storage: { estimate: async () => ({ quota: 1e9, usage: 0.9e9 }) } });
  expect([await keepSnapshot(START, MEMORY), kept.size]).toEqual([false, 0]);
});
