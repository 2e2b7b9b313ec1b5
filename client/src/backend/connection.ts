import type { Socket } from "./adapter";
import { adapter } from "./edition";
import { deviceKey } from "./key";
import { patched } from "./patch";
import { ProblemError, problemOf, UNREACHABLE } from "./problems";
import type { Command, Problem } from "./protocol";
import { randomId } from "./remembered";
import { request } from "./request";

export type Role = "player" | "pupil" | "teacher" | "projector";

export interface Versioned<View> {
  version: number;
  clock: number;
  view: View;
}

interface Reply {
  id: string;
  refusal: Problem | null;
  trouble: Problem | null;
}

interface Message<View> {
  version: number;
  clock: number;
  view?: View;
  changes?: Record<string, unknown>;
  answers?: Reply[];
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

export const roomPath = (code: string, role: Role, rest = "") =>
  `api/rooms/${encodeURIComponent(code)}${rest}?as=${role}`;

// A setup may hold a deck, which is too large for a socket's message.
const isLarge = (command: Command) => command.kind === "configure";

/** A command that gets no answer is sent again under the same id, so it counts once. */
export async function postCommand<View>(code: string, role: Role, command: Command, id = randomId(), accept?: string) {
  const path = roomPath(code, role, isLarge(command) ? "/setup" : "/commands");
  for (let sent = 1; ; sent++) {
    try {
      return await request<{ refusal: Problem | null; update: Versioned<View> }>(path, {
        body: { id, command, accept },
      });
    } catch (error) {
      if (!["unreachable", "too-often"].includes(problemOf(error).code) || sent > RESENDS) throw error;
      await pause(POLLING);
    }
  }
}

/** One device's connection to a room: by socket, and by polling whenever that is not answering. A hidden page is silent. */
export class RoomConnection<View> {
  private socket?: Socket;
  /** As the socket last told it. */
  private view?: View;
  private sentAt = 0;
  private unansweredSince = 0;
  private pollAt = 0;
  private connectAt = 0;
  private failures = 0;
  private polling = false;
  private readonly waiting = new Map<string, (answer?: Reply) => void>();
  /** Set while the room is being watched. */
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly code: string,
    private readonly role: Role,
    private readonly onUpdate: (update: Versioned<View>) => void,
    private readonly onProblem: (problem: Problem) => void,
  ) {}

  start(): void {
    this.timer = setInterval(() => this.tick(), 100);
    this.connectAt = this.failures = 0;
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    this.poll();
  }

  /** Resolves to why the command was refused, if it was. It works while stopped too. */
  async send(command: Command, accept?: string): Promise<Problem | null> {
    const id = randomId();
    // Sockets spare a server a whole class's requests. One player has no need of that.
    if (this.view && this.role !== "player" && !isLarge(command)) {
      const answer = await new Promise<Reply | undefined>((resolve) => {
        this.waiting.set(id, resolve);
        this.write(JSON.stringify({ id, command, accept }));
      });
      if (answer?.trouble) throw new ProblemError(answer.trouble);
      if (answer) return answer.refusal;
    }
    const { refusal, update } = await postCommand<View>(this.code, this.role, command, id, accept);
    this.onUpdate(update);
    return refusal;
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
    this.drop();
  }

  private readonly wake = () => {
    this.sentAt = this.pollAt = 0;
    this.tick();
  };

  private tick() {
    const now = Date.now();
    if (this.unansweredSince && now - this.unansweredSince > SOCKET_SILENCE) this.drop();
    if (document.hidden) return;
    if (!this.view) {
      if (!this.polling && now >= this.pollAt) this.poll();
    } else if (Math.abs(now - this.sentAt) >= HEARTBEAT[this.role]) this.write("");
  }

  private write(text: string) {
    // A socket that the server is closing would log an error. Its `onclose` is on the way.
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
    this.sentAt = Date.now();
    this.unansweredSince ||= this.sentAt;
  }

  private receive({ version, clock, view, changes = {}, answers = [] }: Message<View>) {
    this.unansweredSince = this.failures = 0;
    const known = view ?? this.view;
    const latest = known && patched(known, changes);
    this.view = latest;
    if (latest) this.onUpdate({ version, clock, view: latest });
    for (const answer of answers) {
      this.waiting.get(answer.id)?.(answer);
      this.waiting.delete(answer.id);
    }
  }

  private connect() {
    const socket = adapter.socket(roomPath(this.code, this.role, "/socket"));
    socket.onopen = () => this.write(deviceKey());
    socket.onmessage = (message) => this.receive(JSON.parse(message.data));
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
      const update = await request<Versioned<View>>(roomPath(this.code, this.role));
      if (this.timer) this.onUpdate(update);
      if (this.timer && !this.socket && Date.now() >= this.connectAt) this.connect();
    } catch (error) {
      const problem = problemOf(error);
      if (GONE.includes(problem.code)) rest = POLLING_WHEN_GONE;
      if (this.timer) this.onProblem(problem.code === "too-often" ? UNREACHABLE : problem);
    }
    this.polling = false;
    this.pollAt = Date.now() + rest;
  }
}
