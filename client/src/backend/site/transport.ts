import type { Update } from "../protocol";
import { randomId } from "../remembered";
import { problemOf, type Transport } from "../transport";
import { python } from "./python";

// In milliseconds, as on the server.
const TICK = 100;
const HEARTBEAT = 700;

export const siteTransport: Transport = {
  open: (setup) => python("open", setup),
  unfinished: () => python("unfinished"),
  record: (code) => python("record", { code }),
  send: (code, command) => python("send", { code, request: { id: randomId(), command } }),

  /** Each look also ticks the room, so its bots and its clock rest while nobody watches. */
  watch(code, onUpdate, onTrouble) {
    let watching = true;
    let seen = { version: 0, at: 0 };

    async function look() {
      if (!watching) return;
      let wait = TICK;
      try {
        const version = performance.now() - seen.at < HEARTBEAT ? seen.version : 0;
        const update = document.hidden && seen.version ? null : await python<Update | null>("watch", { code, version });
        if (update && watching) {
          seen = { version: update.version, at: performance.now() };
          onUpdate(update);
        }
      } catch (error) {
        if (watching) onTrouble(problemOf(error));
        wait = 5 * HEARTBEAT;
      }
      setTimeout(look, wait);
    }

    look();
    return () => {
      watching = false;
    };
  },
};
