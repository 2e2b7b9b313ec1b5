import type { Command, Problem } from "./protocol";
import { deviceKey, randomId } from "./remembered";
import { json } from "./request";
import { problemOf, Trouble, UNREACHABLE } from "./transport";

export type Role = "player" | "pupil" | "teacher" | "projector";

export interface Versioned<View> {
  version: number;
  clock: number;
  view: View;
}

interface Message<View> {
  version: number;
  clock: number;
  view?: View;
  changes?: Record<string, unknown>;
  answers?: { id: string; refusal: Problem | null; trouble: Problem | null }[];
}

// In milliseconds. A class's moves are pushed, so its many devices can be quiet.
const HEARTBEAT: Record<Role, number> = { player: 700, pupil: 5000, teacher: 1500, projector: 1500 };
const POLLING = 700;
const POLLING_WHEN_GONE = 5000;
const SOCKET_SILENCE = 1500;
const SOCKET_RETRY = [1000, 2000, 5000, 30_000];
const RESENDS = 8;
const GONE = ["no-room", "no-class", "not-the-teacher"];

const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

export const roomPath = (code: string, role: Role, rest = "") => `rooms/${encodeURIComponent(code)}${rest}?as=${role}`;

export const socketAddress = (path: string) => new URL(`api/${path}`, location.href).href.replace(/^http/, "ws");

/** A command that gets no answer is sent again under the same id, so it counts once. */
export async function post<Answer>(path: string, command: Command, id = randomId()): Promise<Answer> {
  for (let sent = 1; ; sent++) {
    try {
      return await json<Answer>(path, { body: { id, command } });
    } catch (error) {
      if (!["unreachable", "too-often"].includes(problemOf(error).code) || sent > RESENDS) throw error;
      await pause(POLLING);
    }
  }
}

/** The view with one part replaced, or one list added to. All else is shared, so unchanged parts are not drawn again. */
function patched(whole: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const parts = whole as Record<string, unknown>;
  if (name.endsWith("+")) {
    const [list, [kept, ...added]] = [name.slice(0, -1), value as [number, ...unknown[]]];
    return { ...parts, [list]: [...(parts[list] as unknown[]).slice(-kept), ...added] };
  }
  return { ...parts, [name]: patched(parts[name], rest, value) };
}

/** One device's line to a room: by socket, and by polling whenever that is not answering. A hidden page is silent. */
export class Link<View> {
  private socket?: WebSocket;
  /** As the socket last told it. */
  private view?: View;
  private sentAt = 0;
  private unansweredSince = 0;
  private pollAt = 0;
  private connectAt = 0;
  private failures = 0;
  private polling = false;
  private stopped = false;
  private readonly waiting = new Map<string, (answer?: NonNullable<Message<View>["answers"]>[number]) => void>();
  private readonly timer = setInterval(() => this.beat(), 100);

  constructor(
    private readonly code: string,
    private readonly role: Role,
    private readonly onUpdate: (update: Versioned<View>) => void,
    private readonly onTrouble: (problem: Problem) => void,
  ) {
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    this.poll();
  }

  /** Resolves to why the command was refused, if it was. */
  async send(command: Command): Promise<Problem | null> {
    const id = randomId();
    // A setup may hold a deck, which is too large for a socket's message.
    const large = command.kind === "configure";
    if (this.view && !large) {
      const answer = await new Promise<{ refusal: Problem | null; trouble: Problem | null } | undefined>((resolve) => {
        this.waiting.set(id, resolve);
        this.say(JSON.stringify({ id, command }));
      });
      if (answer?.trouble) throw new Trouble(answer.trouble);
      if (answer) return answer.refusal;
    }
    const path = roomPath(this.code, this.role, large ? "/setup" : "/commands");
    const { refusal, update } = await post<{ refusal: Problem | null; update: Versioned<View> }>(path, command, id);
    this.onUpdate(update);
    return refusal;
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
    this.drop();
  }

  private readonly wake = () => {
    this.sentAt = this.pollAt = 0;
    this.beat();
  };

  private beat() {
    const now = Date.now();
    if (this.unansweredSince && now - this.unansweredSince > SOCKET_SILENCE) this.drop();
    if (document.hidden) return;
    if (!this.view) {
      if (!this.polling && now >= this.pollAt) this.poll();
    } else if (Math.abs(now - this.sentAt) >= HEARTBEAT[this.role]) this.say("");
  }

  private say(text: string) {
    // A socket that the server is closing would log an error. Its `onclose` is on the way.
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
    this.sentAt = Date.now();
    this.unansweredSince ||= this.sentAt;
  }

  private hear({ version, clock, view, changes = {}, answers = [] }: Message<View>) {
    this.unansweredSince = this.failures = 0;
    let latest = view ?? this.view;
    for (const [path, value] of Object.entries(changes)) latest = patched(latest, path.split("."), value) as View;
    this.view = latest;
    if (latest) this.onUpdate({ version, clock, view: latest });
    for (const answer of answers) {
      this.waiting.get(answer.id)?.(answer);
      this.waiting.delete(answer.id);
    }
  }

  private connect() {
    const socket = new WebSocket(socketAddress(roomPath(this.code, this.role, "/socket")));
    socket.onopen = () => this.say(deviceKey());
    socket.onmessage = (message) => this.hear(JSON.parse(message.data));
    socket.onclose = () => this.drop();
    this.socket = socket;
  }

  private drop() {
    const leaving = this.socket;
    if (!leaving) return;
    leaving.onmessage = leaving.onclose = null;
    // Closing a socket that is still connecting is logged as an error.
    if (leaving.readyState === WebSocket.CONNECTING) leaving.onopen = () => leaving.close();
    else leaving.close();
    this.socket = this.view = undefined;
    this.unansweredSince = this.pollAt = 0;
    this.connectAt = Date.now() + (SOCKET_RETRY[Math.min(this.failures++, SOCKET_RETRY.length - 1)] ?? 0);
    for (const resolve of Array.from(this.waiting.values())) resolve();
    this.waiting.clear();
  }

  private async poll() {
    this.polling = true;
    let rest = POLLING;
    try {
      const update = await json<Versioned<View>>(roomPath(this.code, this.role));
      if (this.stopped) return;
      this.onUpdate(update);
      if (!this.socket && Date.now() >= this.connectAt) this.connect();
    } catch (error) {
      const problem = problemOf(error);
      if (GONE.includes(problem.code)) rest = POLLING_WHEN_GONE;
      if (!this.stopped) this.onTrouble(problem.code === "too-often" ? UNREACHABLE : problem);
    }
    this.polling = false;
    this.pollAt = Date.now() + rest;
  }
}
