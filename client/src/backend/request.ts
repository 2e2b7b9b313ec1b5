import { adapter } from "./edition";
import { ProblemError, problemOf, UNREACHABLE } from "./problems";

export interface Options {
  /** A Blob goes as it is, and anything else as JSON. */
  body?: unknown;
  method?: "PUT" | "DELETE";
  /** In milliseconds. */
  timeout?: number;
}

/** One request, whose answer `read` reads. Every failure rejects with a `ProblemError`. */
export async function request<Result>(
  path: string,
  { body, method, timeout = 6000 }: Options = {},
  read: (response: Response) => Promise<Result> = (response) => response.json(),
): Promise<Result> {
  try {
    const response = await adapter.fetch(path, {
      method: method ?? (body ? "POST" : "GET"),
      body: body instanceof Blob ? body : JSON.stringify(body),
      timeout,
    });
    if (response.ok) return await read(response);
    const problem = await response.json();
    throw new ProblemError(problem.code ? problem : UNREACHABLE);
  } catch (error) {
    throw new ProblemError(problemOf(error));
  }
}
