import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { Deck, Problem } from "../../backend/protocol";

const TYPING_PAUSE = 400;

/** Saves a deck as it is edited, one save at a time. `flush` resolves to whether all of it is saved. */
export function useSaving(deck: Deck) {
  const contents = JSON.stringify(deck);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [, redraw] = useState("");
  const { current: state } = useRef({ latest: contents, saved: contents, queue: Promise.resolve(true) });
  state.latest = contents;

  function flush(): Promise<boolean> {
    state.queue = state.queue.then(async () => {
      const saving = state.latest;
      try {
        if (saving !== state.saved) await backend.saveDeck(JSON.parse(saving));
        state.saved = saving;
        redraw(saving);
        setProblem(null);
        return true;
      } catch (error) {
        setProblem(problemOf(error));
        return false;
      }
    });
    return state.queue;
  }

  useEffect(() => {
    const timer = setTimeout(flush, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [contents]);

  useEffect(() => {
    const warn = (event: Event) => state.latest !== state.saved && event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => {
      window.removeEventListener("beforeunload", warn);
      flush();
    };
  }, []);

  return { saved: state.saved === contents, problem, flush };
}
