import { useEffect, useRef, useState } from "preact/hooks";
import { Link, type Role, type Versioned } from "../../backend/link";
import type { Problem } from "../../backend/protocol";
import { problemOf } from "../../backend/transport";
import type { Send } from "../../backend/useRoom";

export interface ClassLine<View> {
  view: View | null;
  /** The room's clock, in milliseconds, as of the last update. */
  clock: number;
  /** Why the view may be out of date. */
  trouble: Problem | null;
  /** Why the last command did not get through. */
  failure: Problem | null;
  send: Send;
}

const FAILURE_SHOWN = 8000;

export function useClass<View>(code: string, role: Role): ClassLine<View> {
  const [latest, setLatest] = useState<Versioned<View | null>>({ version: 0, clock: 0, view: null });
  const [trouble, setTrouble] = useState<Problem | null>(null);
  const [failure, setFailure] = useState<Problem | null>(null);
  const link = useRef<Link<View>>();
  const sending = useRef(false);

  useEffect(() => {
    function receive(update: Versioned<View>) {
      setTrouble(null);
      setLatest((old) => {
        // Answers and pushes race. Who is online changes a teacher's view, but not its version.
        if (update.version < old.version) return old;
        return update.version > old.version || role !== "pupil" ? update : { ...old, clock: update.clock };
      });
    }
    function troubled(problem: Problem) {
      setTrouble(problem);
      if (["no-class", "not-the-teacher"].includes(problem.code)) setLatest({ version: 0, clock: 0, view: null });
    }
    const opened = new Link<View>(code, role, receive, troubled);
    link.current = opened;
    return () => opened.stop();
  }, [code, role]);

  useEffect(() => {
    const timer = setTimeout(() => setFailure(null), FAILURE_SHOWN);
    return () => clearTimeout(timer);
  }, [failure]);

  const send: Send = async (command) => {
    if (sending.current && role === "pupil") return null; // a double tap
    sending.current = true;
    try {
      const refusal = (await link.current?.send(command)) ?? null;
      setFailure(role === "teacher" ? refusal : null);
      return refusal;
    } catch (error) {
      setFailure(problemOf(error));
      return null;
    } finally {
      sending.current = false;
    }
  };

  return { view: latest.view, clock: latest.clock, trouble, failure, send };
}

// A little more than the time between heartbeats, after which the server has stopped answering.
const LONGEST_GUESS = 7000;

/** The room's clock, carried forward between updates. */
export function useRunningClock(clock: number, running: boolean): number {
  const [ahead, setAhead] = useState({ of: clock, by: 0 });
  useEffect(() => {
    if (!running) return;
    const since = Date.now();
    const timer = setInterval(() => setAhead({ of: clock, by: Math.min(Date.now() - since, LONGEST_GUESS) }), 500);
    return () => clearInterval(timer);
  }, [clock, running]);
  return clock + (ahead.of === clock ? ahead.by : 0);
}
