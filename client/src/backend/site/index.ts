/** The static site's adapter. It passes the server's requests and socket messages to Python in a worker. */
import type { Adapter, Socket } from "../adapter";
import { localProblem, ProblemError } from "../problems";
import type { Call } from "./messages";
import { redrawn } from "./photos";
import { runInPython } from "./python";
import { noteWaiting, setStatus, status } from "./status";
import { TypstNotFetched, typeset } from "./typst";

export type { Unsaved } from "./messages";
export { startSite } from "./python";
export { noteExport, putOffReminder, reminderDue } from "./reminder";
export { noteWaiting, useSiteStatus } from "./status";
export { keepForOffline } from "./updates";

// The database is one browser's alone, so its things need not be lost with a key.
const KEY = "the-owner-of-this-browser";
const PRINT_JOB = "application/vnd.swapfish.print-job+json";
// In milliseconds: as often as on a server, and for as long as a room's clock runs after a sign of life.
const TICK = 100;
const TICKS_AFTER_USE = 40;

const sockets = new Map<number, WorkerSocket>();
let socketCount = 0;
let ticksLeft = 0;

async function run(call: Call) {
  const outcome = await runInPython(call);
  for (const [number, text] of outcome?.messages ?? []) sockets.get(number)?.hear(text);
  return outcome;
}

async function keepTicking() {
  const ticking = ticksLeft > 0;
  ticksLeft = TICKS_AFTER_USE;
  if (ticking) return;
  for (; ticksLeft > 0; ticksLeft--) {
    await new Promise((resume) => setTimeout(resume, TICK));
    if (!document.hidden && status.python === "ready") await run({ kind: "tick" });
  }
}

class WorkerSocket implements Socket {
  readyState: Socket["readyState"] = WebSocket.OPEN;
  onopen: Socket["onopen"] = null;
  onmessage: Socket["onmessage"] = null;
  onclose: Socket["onclose"] = null;
  private readonly socket = ++socketCount;
  private connected = false;

  constructor(private readonly path: string) {
    sockets.set(this.socket, this);
    setTimeout(() => this.readyState === WebSocket.OPEN && this.onopen?.call(this as never, new Event("open")));
  }

  send(text: string) {
    const { socket, path, connected } = this;
    this.connected = true;
    run(connected ? { kind: "receive", socket, text } : { kind: "connect", socket, path, key: KEY });
    keepTicking();
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    if (sockets.delete(this.socket)) run({ kind: "disconnect", socket: this.socket });
  }

  hear(data: string | null) {
    if (data !== null) return this.onmessage?.call(this as never, new MessageEvent("message", { data }));
    this.close();
    this.onclose?.call(this as never, new CloseEvent("close"));
  }
}

async function printed(job: Blob): Promise<Blob> {
  try {
    return await typeset(job, (printer) => setStatus({ printer }));
  } catch (error) {
    if (error instanceof TypstNotFetched) throw new ProblemError(localProblem("printer-not-loaded"));
    console.error(error);
    throw new ProblemError(localProblem("site-fault"));
  }
}

export const siteAdapter: Adapter = {
  abilities: { classes: false, officeFiles: false, photoAddresses: false, savesInBrowser: true },

  async fetch(path, { method, body }) {
    if (path === "api/rooms" && method === "POST") noteWaiting();
    if (path === "api/photos" && body instanceof Blob) body = await redrawn(body);
    const outcome = await run({ kind: "fetch", method, path, key: KEY, body });
    if (!outcome?.response) throw new ProblemError(localProblem(outcome ? "site-fault" : "not-loaded"));
    if (path.startsWith("api/rooms/")) keepTicking();
    const [code, type, content] = outcome.response;
    const blob = new Blob([content], { type });
    return new Response(type === PRINT_JOB ? await printed(blob) : blob, { status: code });
  },

  socket: (path) => new WorkerSocket(path),
};
