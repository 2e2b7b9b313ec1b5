import type { Adapter } from "./adapter";
import { deviceKey } from "./remembered";

export const serverAdapter: Adapter = {
  fetch(path, { method, body, timeout }) {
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
