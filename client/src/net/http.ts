import type { Problem, Update } from "./protocol";
import { deviceKey, randomId } from "./remembered";
import { json } from "./request";
import { problemOf, type Transport, UNREACHABLE } from "./transport";

const RESENDS = 5;
const HEARTBEAT = 700;
const SOCKET_SILENCE = 2500;
const SOCKET_RETRY = [1000, 2000, 5000, 30_000];

const request = <T>(path: string, body?: unknown) => json<T>(`rooms${path}`, { body });

/** Views come by socket, and by polling whenever the socket is not answering. A hidden page asks for none. */
function watch(code: string, onUpdate: (update: Update) => void, onTrouble: (problem: Problem) => void): () => void {
  let socket: WebSocket | undefined;
  let heardAt = 0;
  let connectAt = 0;
  let failures = 0;
  let polling = false;

  function connect() {
    const opened = new WebSocket(new URL(`api/rooms/${code}/socket`, location.href).href.replace(/^http/, "ws"));
    opened.onopen = () => opened.send(deviceKey());
    opened.onmessage = (message) => {
      heardAt = Date.now();
      failures = 0;
      onUpdate(JSON.parse(message.data));
    };
    opened.onclose = drop;
    socket = opened;
    heardAt = Date.now();
  }

  function drop() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    const leaving = socket;
    // Closing a socket that is still connecting is logged as an error.
    if (leaving.readyState === WebSocket.CONNECTING) leaving.onopen = () => leaving.close();
    else leaving.close();
    socket = undefined;
    connectAt = Date.now() + (SOCKET_RETRY[Math.min(failures++, SOCKET_RETRY.length - 1)] ?? 0);
  }

  async function poll() {
    polling = true;
    try {
      onUpdate(await request<Update>(`/${code}`));
      if (!socket && watching && Date.now() >= connectAt) connect();
    } catch (error) {
      onTrouble(problemOf(error));
    }
    polling = false;
  }

  function beat() {
    if (document.hidden) return;
    if (Date.now() - heardAt > SOCKET_SILENCE) drop();
    if (socket?.readyState === WebSocket.OPEN) socket.send("");
    else if (!polling) poll();
  }

  let watching = true;
  const timer = setInterval(beat, HEARTBEAT);
  document.addEventListener("visibilitychange", beat);
  poll();
  return () => {
    watching = false;
    clearInterval(timer);
    document.removeEventListener("visibilitychange", beat);
    drop();
  };
}

export const httpTransport: Transport = {
  open: (setup) => request("", setup),
  unfinished: () => request(""),
  record: (code) => request(`/${code}/record`),
  watch,
  async send(code, command) {
    const message = { id: randomId(), command };
    for (let sent = 1; ; sent++) {
      try {
        return await request(`/${code}/commands`, message);
      } catch (error) {
        if (problemOf(error) !== UNREACHABLE || sent > RESENDS) throw error;
        await new Promise((resume) => setTimeout(resume, HEARTBEAT));
      }
    }
  },
};
