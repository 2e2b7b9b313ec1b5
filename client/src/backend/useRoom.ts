import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Command, Problem, RoomView, Update } from "./protocol";
import { problemOf, type Transport } from "./transport";

/** Resolves to why the rules refused the command, if they did. */
export type Send = (command: Command) => Promise<Problem | null>;

export interface Room {
  view: RoomView | null;
  /** The room's clock, in milliseconds, as of the last update. */
  clock: number;
  /** Why the view may be out of date. */
  trouble: Problem | null;
  /** Why the last command did not get through. */
  failure: Problem | null;
  send: Send;
}

/** While `away`, the room hears nothing from this page, and so its clock and its bots come to rest. */
export function useRoom(transport: Transport, code: string, away: boolean): Room {
  const [latest, setLatest] = useState<Omit<Update, "view"> & { view: RoomView | null }>({
    version: 0,
    clock: 0,
    view: null,
  });
  const [trouble, setTrouble] = useState<Problem | null>(null);
  const [failure, setFailure] = useState<Problem | null>(null);
  const sending = useRef(false);

  const receive = useCallback((update: Update) => {
    setTrouble(null);
    setLatest((old) => {
      // Answers and pushes race, so only a later version replaces the view.
      if (update.version > old.version) return update;
      return update.version < old.version ? old : { ...old, clock: update.clock };
    });
  }, []);

  useEffect(() => (away ? undefined : transport.watch(code, receive, setTrouble)), [transport, code, away, receive]);

  const send: Send = async (command) => {
    if (sending.current) return null; // a double tap
    sending.current = true;
    try {
      const response = await transport.send(code, command);
      receive(response.update);
      setFailure(null);
      return response.refusal;
    } catch (error) {
      setFailure(problemOf(error));
      return null;
    } finally {
      sending.current = false;
    }
  };

  return { view: latest.view, clock: latest.clock, trouble, failure, send };
}
