/** Every wait for a worker has an end. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Job, Report, Start } from "./messages";

type Behaviour = (message: Start | Job, tell: (report: Report) => void) => void;

async function siteWith(behave: Behaviour) {
  class StandIn {
    onmessage = (_: { data: Report }) => {};
    constructor(_: string, options: WorkerOptions) {
      options.type;
    }
    postMessage(message: Start | Job) {
      setTimeout(() => behave(message, (data) => this.onmessage({ data })));
    }
    terminate() {}
  }
  vi.stubGlobal("Worker", StandIn);
  vi.stubGlobal("DecompressionStream", {});
  vi.resetModules();
  return { ...(await import("./python")), ...(await import("./typst")), site: await import("./status") };
}

const working: Behaviour = (message, tell) =>
  tell(
    "id" in message
      ? { kind: "done", id: message.id, outcome: { messages: [] }, unsaved: null }
      : { kind: "ready", unsaved: null },
  );

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  [3000, "ready", { messages: [] }],
  [60_000, "not-loaded", null],
])("with no network for %i ms, Python is %s, and a waiting job is answered", async (drop, python, outcome) => {
  const backAt = Date.now() + drop;
  const { site, runInPython } = await siteWith((message, tell) =>
    Date.now() < backAt ? tell({ kind: "failed", failure: "not-loaded" }) : working(message, tell),
  );
  const answer = runInPython({ kind: "tick" });
  await vi.advanceTimersByTimeAsync(5000);
  expect([site.status.python, await answer]).toEqual([python, outcome]);
});

test("a silent worker is called stalled until it speaks, while loading and while working", async () => {
  let answer = () => {};
  const { site, runInPython } = await siteWith((message, tell) => {
    answer = () => working(message, tell);
  });
  runInPython({ kind: "tick" });
  for (const seconds of [30, 60]) {
    await vi.advanceTimersByTimeAsync(seconds * 1000 - 500);
    expect(site.status.stalled).toBe(false);
    await vi.advanceTimersByTimeAsync(1000);
    expect(site.status.stalled).toBe(true);
    answer();
  }
  await vi.advanceTimersByTimeAsync(100_000);
  expect(site.status.stalled).toBe(false);
});

test("a printer that stops arriving is refused", async () => {
  const { typeset, TypstNotFetched } = await siteWith(() => undefined);
  const refused = expect(typeset(new Blob(), () => undefined)).rejects.toBeInstanceOf(TypstNotFetched);
  await Promise.all([refused, vi.advanceTimersByTimeAsync(45_000)]);
});
