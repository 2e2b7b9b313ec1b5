/** For tests: stands in for `fetch` and `WebSocket`, under a clock that the test moves. */
import { afterEach, beforeEach, vi } from "vitest";
import { remember } from "./remembered";

class FakeSocket {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  readyState = 0;
  sent: string[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((message: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;

  constructor(readonly url: string) {
    server.sockets.push(this);
  }

  send(text: string) {
    this.sent.push(text);
  }

  close() {
    this.readyState = 3;
  }

  push(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

interface Received {
  path: string;
  method?: string;
  body?: { id?: string };
}

export const server = {
  requests: [] as Received[],
  sockets: [] as FakeSocket[],
  /** Gives a `Response`, or the JSON of one. */
  answer: (_request: Received): unknown => null,
  posts: () => server.requests.filter(({ method }) => method === "POST"),

  /** Accepts the latest socket, and sends its first message. */
  accept(first: object): FakeSocket {
    const socket = server.sockets[server.sockets.length - 1];
    if (!socket) throw new Error("No socket was opened");
    socket.readyState = FakeSocket.OPEN;
    socket.onopen?.();
    socket.push(first);
    return socket;
  },
};

export const refused = (code: string, status = 404) => new Response(JSON.stringify({ code }), { status });

export const offline = () => Promise.reject(new TypeError("Failed to fetch"));

export const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

beforeEach(() => {
  remember("key", "the-key-of-this-test");
  Object.assign(server, { requests: [], sockets: [] });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"] });
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", async (path: string, { method, body, signal }: RequestInit) => {
    const request = { path, method, body: typeof body === "string" ? JSON.parse(body) : body };
    server.requests.push(request);
    const aborted = new Promise((_, reject) => signal?.addEventListener("abort", reject));
    const answer = await Promise.race([server.answer(request), aborted]);
    return answer instanceof Response ? answer : { ok: true, json: async () => answer };
  });
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});
