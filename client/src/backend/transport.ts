import type { Command, CommandResponse, Opening, Problem, Setup, Unfinished, Update } from "./protocol";

/** The only way in which the client reaches rooms. A call that cannot be carried out rejects with `Trouble`. */
export interface Transport {
  open(setup: Setup): Promise<Opening>;
  unfinished(): Promise<Unfinished[]>;
  send(code: string, command: Command): Promise<CommandResponse>;
  record(code: string): Promise<unknown>;
  /** Reports the room's view now and whenever it changes. Returns the way to stop. */
  watch(code: string, onUpdate: (update: Update) => void, onTrouble: (problem: Problem) => void): () => void;
}

export class Trouble extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export const UNREACHABLE: Problem = { code: "unreachable", message: "", details: {} };

export const problemOf = (error: unknown): Problem => (error instanceof Trouble ? error.problem : UNREACHABLE);
