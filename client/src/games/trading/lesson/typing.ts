/** Totals that are typed but not yet saved. Each tab keeps its own, so that a second window never sends half of one. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { PaperRun } from "../../shared/lesson";

const unstored = new Map<string, string | null>();
const followers = new Set<() => void>();

const keyOf = (run: PaperRun, round: number, team: number) => `swapfish.total.${run.lesson}.${run.id}.${round}.${team}`;

export function typingOf(run: PaperRun, round: number, team: number): string | null {
  const key = keyOf(run, round, team);
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export function keepTyping(run: PaperRun, round: number, team: number, typed: string | null): void {
  const key = keyOf(run, round, team);
  try {
    if (typed === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, typed);
    unstored.delete(key);
  } catch {
    unstored.set(key, typed);
  }
  for (const follow of followers) follow();
}

/** Draws again at each change, since an answer may come after the field that sent it has gone. */
export function useTypingChanges(): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const follow = () => redraw({});
    followers.add(follow);
    return () => void followers.delete(follow);
  }, []);
}
