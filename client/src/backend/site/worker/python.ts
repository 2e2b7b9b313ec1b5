/** The worker: it stands where the server would, and does the page's jobs one at a time. */

import type { Call, Job, Outcome, Report, Start } from "../messages";
import type { Pyodide, PythonObject } from "./api";
import { DatabaseFile } from "./file";
import { addChardet, startPyodide } from "./pyodide";
import { keepSnapshot, keptSnapshot } from "./snapshot";
import { PageStorage } from "./storage";

/** `swapfish.browser.inside.adapter.Adapter`. */
interface Adapter {
  now: number;
  fetch(method: string, target: string, key: string, body: PythonObject): PythonObject<Outcome["response"]>;
  connect(socket: number, target: string, key: string): void;
  receive(socket: number, text: string): void;
  disconnect(socket: number): void;
  tick(): void;
  finish(): string;
  catch_up(): void;
}

const FETCHING_SHARE = 0.75;
// In milliseconds. The page takes a long silence for a stall.
const PROGRESS_EVERY = 250;
// So that storing the snapshot does not hold up the first turn.
const QUIET_AFTER = 3000;
const GUESSES_ENCODING = /api\/lists(?!.*[?&]encoding=[^&])/;

const report = (message: Report) => postMessage(message);

/** Call before the database is opened, so that the copy holds nothing of the user's. Returns what stores it. */
function copyMemory(python: Pyodide, start: Start): () => void {
  try {
    const copies = "caches" in self ? [python.makeMemorySnapshot()] : [];
    return async () => {
      // Taken out, so that the memory is freed.
      const copy = copies.pop();
      if (copy && (await keepSnapshot(start, copy))) report({ kind: "snapshot", snapshot: "kept" });
    };
  } catch (error) {
    console.warn(error);
    return () => undefined;
  }
}

async function begin(start: Start) {
  let shownAt = 0;
  const snapshot = start.plainly ? Promise.resolve(undefined) : keptSnapshot(start);
  const restoring = snapshot.then((memory) => {
    if (memory) report({ kind: "snapshot", snapshot: "used" });
    return Boolean(memory);
  });
  const python = await startPyodide(start, snapshot, (share) => {
    if (share < 1 && performance.now() - shownAt < PROGRESS_EVERY) return;
    shownAt = performance.now();
    report({ kind: "progress", share: share * FETCHING_SHARE });
  });
  report({ kind: "progress", share: 0.9 });
  const storeCopy = (await restoring) ? null : copyMemory(python, start);
  const open = python.pyimport<(folder: string, now: number) => Adapter>("swapfish.browser.inside.adapter.Adapter");
  const file = new DatabaseFile(python.FS, "/saved");
  let opened: Adapter | undefined;
  const storage = new PageStorage(start.database, file, () => opened?.catch_up());
  await storage.transacting(() => {
    try {
      opened = open(file.folder, start.now);
    } catch {
      storage.giveUp("unreadable");
    }
  });
  const adapter = opened ?? open("/unsaved", start.now);
  const bytesOf = python.runPython("lambda buffer: buffer.to_bytes()") as (data: ArrayBuffer) => PythonObject;
  report({ kind: "ready", unsaved: storage.unsaved });
  if (storeCopy) setTimeout(storeCopy, QUIET_AFTER);

  function fetched({ method, path, key }: Extract<Call, { kind: "fetch" }>, body: ArrayBuffer) {
    const objects: PythonObject[] = [];
    try {
      const bytes = bytesOf(body);
      objects.push(bytes);
      const response = adapter.fetch(method, path, key, bytes);
      objects.push(response);
      return response.toJs();
    } finally {
      for (const each of objects) each.destroy();
    }
  }

  function run(call: Call, body: ArrayBuffer): Outcome {
    try {
      if (call.kind === "connect") adapter.connect(call.socket, call.path, call.key);
      if (call.kind === "receive") adapter.receive(call.socket, call.text);
      if (call.kind === "disconnect") adapter.disconnect(call.socket);
      if (call.kind === "tick") adapter.tick();
      const response = call.kind === "fetch" ? fetched(call, body) : undefined;
      return { response, messages: JSON.parse(adapter.finish()) };
    } catch (error) {
      return failed(error);
    }
  }

  let hasChardet = false;
  return async ({ id, now, call }: Job) => {
    if (!hasChardet && call.kind === "fetch" && GUESSES_ENCODING.test(call.path))
      hasChardet = await addChardet(python, start);
    adapter.now = now;
    const body = call.kind === "fetch" && call.body ? new Blob([call.body]).arrayBuffer() : new ArrayBuffer(0);
    const outcome = await Promise.resolve(body)
      .then((bytes) => storage.transacting(() => run(call, bytes)))
      .catch(failed);
    report({ kind: "done", id, outcome, unsaved: storage.unsaved });
  };
}

function failed(error: unknown): Outcome {
  console.error(error);
  return { messages: [] };
}

self.onmessage = ({ data: start }: MessageEvent<Start>) => {
  const begun = begin(start);
  let turn: Promise<unknown> = begun.catch((error) => {
    console.warn(error);
    const tooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    report({ kind: "failed", failure: tooOld ? "too-old" : "not-loaded" });
    return new Promise(() => undefined);
  });
  self.onmessage = ({ data: job }: MessageEvent<Job>) => {
    turn = turn.then(async () => (await begun)(job));
  };
};
