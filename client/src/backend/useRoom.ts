import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Role, RoomConnection, type Versioned } from "./connection";
import { problemOf } from "./problems";
import type { Command, LeadView, Problem, PupilView, RoomView } from "./protocol";

/**
 * Resolves to why the rules refused the command, if they did, and for those who lead also to why it did not arrive.
 * With `accept`, a command is refused if it would destroy any work but the loss of that name.
 */
export type Send = (command: Command, accept?: string) => Promise<Problem | null>;

interface Views {
  player: RoomView;
  pupil: PupilView;
  teacher: LeadView;
  projector: LeadView;
}

export interface RoomProblems {
  /** Why the view may be out of date. */
  connection: Problem | null;
  /** Why the last command did not get through. */
  command: Problem | null;
}

export const WOULD_LOSE = "would-lose";

const COMMAND_PROBLEM_SHOWN = 8000;
const SHUT_OUT = ["no-class", "not-the-teacher"];
const NO_VIEW = { version: 0, clock: 0, view: null };

/**
 * A room's view, and its clock in milliseconds as of the last update. While `paused`, the room hears nothing from this
 * page, and so a solo game's clock and bots come to rest.
 */
export function useRoom<As extends Role>(code: string, role: As, paused = false) {
  const [latest, setLatest] = useState<Versioned<Views[As] | null>>(NO_VIEW);
  const [connectionProblem, setConnectionProblem] = useState<Problem | null>(null);
  const [commandProblem, setCommandProblem] = useState<Problem | null>(null);
  const sending = useRef(false);
  const plays = role === "player" || role === "pupil";

  const connection = useMemo(() => {
    function onUpdate(update: Versioned<Views[As]>) {
      setConnectionProblem(null);
      setLatest((old) => {
        // Answers and pushes race. Who is online changes a teacher's view, but not its version.
        if (update.version < old.version) return old;
        return update.version > old.version || !plays ? update : { ...old, clock: update.clock };
      });
    }
    function onProblem(problem: Problem) {
      setConnectionProblem(problem);
      if (SHUT_OUT.includes(problem.code)) setLatest(NO_VIEW);
    }
    return new RoomConnection(code, role, onUpdate, onProblem);
  }, [code, role, plays]);

  useEffect(() => {
    if (paused) return;
    connection.start();
    return () => connection.stop();
  }, [connection, paused]);

  useEffect(() => {
    const timer = setTimeout(() => setCommandProblem(null), COMMAND_PROBLEM_SHOWN);
    return () => clearTimeout(timer);
  }, [commandProblem]);

  const send: Send = async (command, accept) => {
    if (sending.current && plays) return null; // a double tap
    sending.current = true;
    try {
      const refusal = await connection.send(command, accept);
      setCommandProblem(role === "teacher" && refusal?.code !== WOULD_LOSE ? refusal : null);
      return refusal;
    } catch (error) {
      setCommandProblem(problemOf(error));
      return plays ? null : problemOf(error);
    } finally {
      sending.current = false;
    }
  };

  const problems: RoomProblems = { connection: connectionProblem, command: commandProblem };
  return { view: latest.view, clock: latest.clock, problems, send };
}
