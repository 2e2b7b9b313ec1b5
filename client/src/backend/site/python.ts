/** The page's end of the worker that runs Python. */
import type { Call, Failure, Job, Outcome, Report, Start } from "./messages";
import { setStatus, status } from "./status";
import { keepForOffline, takeUpdate } from "./updates";

let worker: Promise<Worker> | null = null;
let jobs = 0;
const waiting = new Map<number, (outcome: Outcome | null) => void>();

function fail(failure: Failure): void {
  worker?.then((failed) => failed.terminate());
  worker = null;
  setStatus({ python: failure, awaited: false });
  for (const answer of waiting.values()) answer(null);
  waiting.clear();
}

function hear({ data: report }: MessageEvent<Report>): void {
  if (report.kind === "progress") setStatus({ share: report.share });
  else if (report.kind === "failed") fail(report.failure);
  else if (report.kind === "ready") {
    setStatus({ python: "ready", share: 1, awaited: false, unsaved: report.unsaved });
    keepForOffline().then((offline) => setStatus({ offline }));
  } else {
    if (report.unsaved !== status.unsaved) setStatus({ unsaved: report.unsaved });
    waiting.get(report.id)?.(report.outcome);
    waiting.delete(report.id);
  }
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

export function startSite(): void {
  if (!worker && !canRunPyodide()) fail("too-old");
  if (worker || status.python === "too-old") return;
  setStatus({ python: "loading", share: 0 });
  const { site, pyodide, bytes } = document.documentElement.dataset;
  const folder = (name = ".") => new URL(`${name}/`, location.href);
  const start: Start = {
    app: folder(site).href,
    pyodide: folder(pyodide).href,
    bytes: Number(bytes),
    // Several sites can share an origin, as all of one person's GitHub Pages do.
    database: `swapfish ${folder().pathname}`,
    now: Date.now(),
  };
  worker = takeUpdate().then(() => {
    const started = new Worker(`${start.app}python.js`, { type: "module" });
    started.onmessage = hear;
    started.onerror = () => status.python === "loading" && fail("not-loaded");
    started.postMessage(start);
    return started;
  });
}

/** Resolves once all that the call wrote is stored, or to `null` if Python could not be loaded. */
export function runInPython(call: Call): Promise<Outcome | null> {
  startSite();
  const job: Job = { id: ++jobs, now: Date.now(), call };
  return new Promise((resolve) => {
    if (!worker) return resolve(null);
    waiting.set(job.id, resolve);
    worker.then((started) => started.postMessage(job));
  });
}
