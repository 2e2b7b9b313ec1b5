import { Link, post, roomPath } from "./link";
import type { RoomView } from "./protocol";
import { json } from "./request";
import type { Transport } from "./transport";

export const httpTransport: Transport = {
  open: (setup) => json("rooms", { body: setup }),
  unfinished: () => json("rooms"),
  record: (code) => json(roomPath(code, "player", "/record")),
  send: (code, command) => post(roomPath(code, "player", "/commands"), command),
  watch(code, onUpdate, onTrouble) {
    const link = new Link<RoomView>(code, "player", onUpdate, onTrouble);
    return () => link.stop();
  },
};
