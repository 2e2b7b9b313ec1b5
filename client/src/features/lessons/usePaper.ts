import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { PaperView, Problem, Setup } from "../../backend/protocol";
import type { Change, PaperLesson } from "../../games/shared/lesson";
import type { Time } from "../../ui/boards/Clock";
import { sound } from "../../ui/voice";

const RETRY_AFTER = 2000;
const TEMPORARY = ["unreachable", "not-saved"];

/** What was tapped or typed shows at once, so that quick taps add up. */
function optimistic(view: PaperView, change: Change | null): PaperView {
  const { market } = view;
  if (change?.kind === "settle") return { ...view, settings: change.settings };
  if (market && change?.kind === "leftover")
    return { ...view, market: { ...market, leftover: { ...market.leftover, [change.word]: change.count } } };
  if (market && change?.kind === "score") {
    const rounds = market.rounds.map((scores, round) =>
      scores.map((score, team) => (round === change.round && team === change.team ? change.score : score)),
    );
    return { ...view, market: { ...market, rounds } };
  }
  return view;
}

/** Changes go one at a time, in order. One that does not get through is sent again until it does. */
export function useLesson(game: Setup["kind"]) {
  const [kept, setKept] = useState<PaperView | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [, redraw] = useState({});
  const { current: unsent } = useRef<Array<Change | null>>([]);

  async function sendAll() {
    while (unsent.length > 0) {
      try {
        setKept(await backend.call("paper-lesson", { game, change: unsent[0] ?? null }));
        setProblem(null);
      } catch (error) {
        setProblem(problemOf(error));
        if (TEMPORARY.includes(problemOf(error).code)) {
          await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
          continue;
        }
      }
      unsent.shift();
      redraw({});
    }
  }

  function change(wanted: Change | null) {
    if (unsent.push(wanted) === 1) sendAll();
    redraw({});
  }

  useEffect(() => {
    const look = () => document.hidden || change(null);
    const warn = (event: BeforeUnloadEvent) => unsent.some(Boolean) && event.preventDefault();
    change(null);
    document.addEventListener("visibilitychange", look);
    window.addEventListener("beforeunload", warn);
    return () => {
      document.removeEventListener("visibilitychange", look);
      window.removeEventListener("beforeunload", warn);
    };
  }, []);

  const view = kept && unsent.reduce(optimistic, kept);
  const lesson: PaperLesson | null = view && {
    ...view,
    change,
    settle: (changes) => change({ kind: "settle", settings: { ...view.settings, ...changes } }),
  };
  return { lesson, problem, change, saved: unsent.length === 0 };
}

/** Counts down from what the lesson last said, and rings at the end. */
export function useTime(told: PaperView["time"] | undefined): Time {
  const [, redraw] = useState({});
  const { current: heard } = useRef({ told, at: 0, left: 0 });
  if (heard.told !== told) Object.assign(heard, { told, at: Date.now() });
  const { total = 1, running = false } = told ?? {};
  const left = Math.max(0, (told?.left ?? 0) - (running ? Date.now() - heard.at : 0));

  useEffect(() => {
    if (left === 0 && heard.left > 0) sound("bell");
    heard.left = left;
    if (!running || left === 0) return;
    const timer = setTimeout(() => redraw({}), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });

  return { left, total, paused: !running && left < total };
}
