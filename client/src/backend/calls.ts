import type { Calls, Problem } from "./protocol";
import { json } from "./request";
import { serverless } from "./site/edition";
import { python } from "./site/python";
import { Trouble } from "./transport";

const PATIENCE = 40_000;

/** Asks one of `swapfish.api.calls`. A refusal rejects with `Trouble`, like any other failure. */
export async function ask<Name extends keyof Calls>(name: Name, body: Calls[Name]["request"]) {
  if (serverless) return python<Calls[Name]["result"]>("call", { name, request: body });
  type Reply = { refusal: Problem | null; result: Calls[Name]["result"] };
  const { refusal, result } = await json<Reply>(`calls/${name}`, { body, patience: PATIENCE });
  if (refusal) throw new Trouble(refusal);
  return result;
}
