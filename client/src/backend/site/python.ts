/** The page's end of the worker that runs Python. */
import type { Call, Failure, Job, Outcome, Report, Start } from "./messages";
import { setStatus, status } from "./status";
import { keepForOffline, takeUpdate } from "./updates";
import { pause, Watchdog } from "./waiting";

// In milliseconds: together, longer than a short drop of the network.
const PAUSES_BETWEEN_TRIES = [1000, 3000];
// A slow tablet computes for a quarter of a minute with nothing to report.
const SILENT_SECONDS = { loading: 30, working: 60 };

const folder = (name = ".") => new URL(`${name}/`, location.href);
// Several sites can share an origin, as all of one person's GitHub Pages do.
const nameOf = (store: string) => `${store} ${folder().pathname}`;
const dropSnapshot = () => window.caches?.delete(nameOf("swapfish-snapshot")).catch(() => undefined);

let started = false;
let worker: Worker | null = null;
let jobs = 0;
/** Until Python is ready the jobs stay here, so that a second try at starting it loses none. */
const waiting = new Map<number, { job: Job; answer(outcome: Outcome | null): void }>();

const watchdog = new Watchdog(() => {
  setStatus({ stalled: true });
  if (status.snapshot === "used") dropSnapshot();
});

function hear(report: Report): void {
  if (report.kind === "progress") setStatus({ share: report.share });
  if (report.kind === "snapshot") setStatus({ snapshot: report.snapshot });
  if (report.kind === "ready") setStatus({ python: "ready", share: 1, awaited: false, unsaved: report.unsaved });
  if (report.kind === "done") {
    if (report.unsaved !== status.unsaved) {
      setStatus({ unsaved: report.unsaved });
      if (report.unsaved === "full") dropSnapshot();
    }
    waiting.get(report.id)?.answer(report.outcome);
    waiting.delete(report.id);
  }
  if (status.stalled) setStatus({ stalled: false });
  if (status.python === "loading") watchdog.allow(SILENT_SECONDS.loading);
  else if (waiting.size > 0) watchdog.allow(SILENT_SECONDS.working);
  else watchdog.stop();
}

/** What can be told at once. The worker finds out whatever else Pyodide lacks. */
function canRunPyodide(): boolean {
  let modules = false;
  const options = Object.defineProperty({}, "type", {
    get() {
      modules = true;
      throw new Error("only asking");
    },
  });
  try {
    new Worker("", options).terminate();
  } catch {
    // As meant.
  }
  return modules && typeof WebAssembly === "object" && "Tag" in WebAssembly && "DecompressionStream" in window;
}

/** Resolves to the worker once it is ready. */
function startWorker(plainly: boolean): Promise<Worker | Failure> {
  const { site, pyodide, bytes } = document.documentElement.dataset;
  const start: Start = {
    app: folder(site).href,
    pyodide: folder(pyodide).href,
    bytes: Number(bytes),
    database: nameOf("swapfish"),
    snapshots: nameOf("swapfish-snapshot"),
    plainly,
    now: Date.now(),
  };
  setStatus({ snapshot: null });
  watchdog.allow(SILENT_SECONDS.loading);
  return new Promise((resolve) => {
    const starting = new Worker(`${start.app}python.js`, { type: "module" });
    function fail(failure: Failure) {
      starting.terminate();
      resolve(failure);
    }
    starting.onerror = () => status.python === "loading" && fail("not-loaded");
    starting.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if (report.kind === "failed") return fail(report.failure);
      hear(report);
      if (report.kind === "ready") resolve(starting);
    };
    starting.postMessage(start);
  });
}

async function startPython(): Promise<Worker | Failure> {
  await takeUpdate();
  let outcome = await startWorker(false);
  if (typeof outcome === "string" && status.snapshot === "used") {
    await dropSnapshot();
    outcome = await startWorker(true);
  }
  for (const between of PAUSES_BETWEEN_TRIES)
    if (outcome === "not-loaded") outcome = await pause(between).then(() => startWorker(false));
  return outcome;
}

function fail(failure: Failure): void {
  started = false;
  watchdog.stop();
  setStatus({ python: failure, awaited: false, stalled: false });
  for (const { answer } of waiting.values()) answer(null);
  waiting.clear();
}

export function startSite(): void {
  if (!started && !canRunPyodide()) fail("too-old");
  if (started || status.python === "too-old") return;
  started = true;
  setStatus({ python: "loading", share: 0 });
  startPython().then((outcome) => {
    if (typeof outcome === "string") return fail(outcome);
    worker = outcome;
    for (const { job } of waiting.values()) worker.postMessage(job);
    keepForOffline();
  });
}

/** Resolves once all that the call wrote is stored, or to `null` if Python could not be loaded. */
export function runInPython(call: Call): Promise<Outcome | null> {
  startSite();
  const job: Job = { id: ++jobs, now: Date.now(), call };
  return new Promise((answer) => {
    if (!started) return answer(null);
    if (worker && waiting.size === 0) watchdog.allow(SILENT_SECONDS.working);
    waiting.set(job.id, { job, answer });
    worker?.postMessage(job);
  });
}
