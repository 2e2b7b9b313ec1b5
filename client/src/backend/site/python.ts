/** The page's end of the worker that runs Python. */
import { t } from "../../messages";
import { Trouble } from "../transport";
import type { Failure, Outcome, Question, Report, Start, Unsaved } from "./messages";
import { keepForOffline, takeUpdate } from "./updates";

export interface Status {
  python: "loading" | "ready" | Failure;
  /** Of the loading, from 0 to 1. */
  share: number;
  /** Whether someone has asked for something that must wait for Python. */
  awaited: boolean;
  unsaved: Unsaved | null;
  /** `null` until it is known. */
  offline: boolean | null;
}

export const STATUS_CHANGED = "swapfish-site";

export let status: Status = { python: "loading", share: 0, awaited: false, unsaved: null, offline: null };

let worker: Promise<Worker> | null = null;
let asked = 0;
const waiting = new Map<number, (answer: string | Uint8Array<ArrayBuffer> | null) => void>();

export const trouble = (code: keyof typeof t.site.faults) =>
  new Trouble({ code, message: t.site.faults[code], details: {} });

function change(changes: Partial<Status>): void {
  status = { ...status, ...changes };
  const marks = document.documentElement.dataset;
  if (marks.python !== status.python) marks.python = status.python;
  if (status.offline !== null) marks.offline = `${status.offline}`;
  window.dispatchEvent(new Event(STATUS_CHANGED));
}

function fail(failure: Failure): void {
  worker?.then((failed) => failed.terminate());
  worker = null;
  change({ python: failure, awaited: false });
  for (const answer of waiting.values()) answer(null);
  waiting.clear();
}

function hear({ data: report }: MessageEvent<Report>): void {
  if (report.kind === "progress") change({ share: report.share });
  else if (report.kind === "failed") fail(report.failure);
  else if (report.kind === "ready") {
    change({ python: "ready", share: 1, awaited: false, unsaved: report.unsaved });
    keepForOffline().then((offline) => change({ offline }));
  } else {
    if (report.unsaved !== status.unsaved) change({ unsaved: report.unsaved });
    waiting.get(report.id)?.(report.answer);
    waiting.delete(report.id);
  }
}

/** What can be told at once. The worker finds out whatever else Pyodide lacks. */
function able(): boolean {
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

export function startPython(): void {
  if (!worker && !able()) fail("too-old");
  if (worker || status.python === "too-old") return;
  change({ python: "loading", share: 0 });
  const { site, pyodide, bytes } = document.documentElement.dataset;
  const folder = (name = ".") => new URL(`${name}/`, location.href);
  const start: Start = {
    app: folder(site).href,
    pyodide: folder(pyodide).href,
    bytes: Number(bytes),
    // Several sites can share an origin, as all of one person's GitHub Pages do.
    database: `swapfish ${folder().pathname}`,
  };
  worker = takeUpdate().then(() => {
    const started = new Worker(`${start.app}python.js`, { type: "module" });
    started.onmessage = hear;
    started.onerror = () => status.python === "loading" && fail("not-loaded");
    started.postMessage(start);
    return started;
  });
}

async function exchange(name: string, body: unknown, file?: Blob) {
  startPython();
  if (!worker) throw trouble("not-loaded");
  if (name === "open" && status.python === "loading") change({ awaited: true });
  const question: Question = { id: ++asked, name, body: JSON.stringify(body ?? null), file, now: Date.now() };
  const answer = await new Promise<string | Uint8Array<ArrayBuffer> | null>((resolve) => {
    waiting.set(question.id, resolve);
    worker?.then((started) => started.postMessage(question));
  });
  if (answer === null) throw trouble("not-loaded");
  if (typeof answer !== "string") return answer;
  const { result, problem }: Outcome<unknown> = JSON.parse(answer);
  if (problem) throw problem.code === "site-fault" ? trouble("site-fault") : new Trouble(problem);
  return result;
}

/** Asks `swapfish.browser.inside.tab`. Every failure rejects with `Trouble`. */
export const python = <Result>(name: string, body?: unknown, file?: Blob) =>
  exchange(name, body, file) as Promise<Result>;

export const pythonFile = async (name: string, body: unknown, type = "application/json") =>
  new Blob([await python<Uint8Array<ArrayBuffer>>(name, body)], { type });
