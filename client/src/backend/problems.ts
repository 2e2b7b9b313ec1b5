import type { Problem } from "./protocol";

/** What every failed request rejects with. The screens word it, from its `reason`. */
export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** A problem that the page finds itself, without Python. */
export const localProblem = (code: string): Problem => ({ code, reason: code, message: "", details: {}, parts: {} });

export const UNREACHABLE = localProblem("unreachable");

export const problemOf = (error: unknown): Problem => (error instanceof ProblemError ? error.problem : UNREACHABLE);
