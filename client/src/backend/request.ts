import { deviceKey } from "./remembered";
import { problemOf, Trouble, UNREACHABLE } from "./transport";

export interface Call {
  /** A Blob goes as it is, and anything else as JSON. */
  body?: unknown;
  method?: "PUT" | "DELETE";
  /** In milliseconds. */
  patience?: number;
}

/** One request to the server, whose answer `take` reads. Every failure rejects with `Trouble`. */
export async function call<T>(
  path: string,
  { body, method, patience = 6000 }: Call,
  take: (response: Response) => Promise<T>,
): Promise<T> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  const raw = body instanceof Blob;
  try {
    const response = await fetch(`api/${path}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: { "X-Swapfish-Key": deviceKey(), "Content-Type": raw ? "application/octet-stream" : "application/json" },
      body: raw ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    if (response.ok) return await take(response);
    const problem = await response.json();
    throw new Trouble(problem.code ? problem : UNREACHABLE);
  } catch (error) {
    throw new Trouble(problemOf(error));
  } finally {
    clearTimeout(timer);
  }
}

export const json = <T>(path: string, options: Call = {}) => call<T>(path, options, (response) => response.json());
