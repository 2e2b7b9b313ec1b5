import type { Adapter } from "./adapter";
import { deviceKey, syncKey } from "./key";

export const serverAdapter: Adapter = {
  async fetch(path, { method, body, timeout }) {
    if (!deviceKey()) await syncKey();
    const abort = new AbortController();
    // Never cleared, so that it also ends a body that stalls.
    if (timeout) setTimeout(() => abort.abort(), timeout);
    const type = body instanceof Blob ? "application/octet-stream" : "application/json";
    const headers = { "X-Swapfish-Key": deviceKey(), "Content-Type": type };
    return fetch(path, { method, headers, body, signal: abort.signal });
  },
  socket: (path) => new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws")),
  abilities: { classes: true, officeFiles: true, photoAddresses: true, savesInBrowser: false },
};
