import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { announceChange, onChangeElsewhere } from "../../backend/changes";
import { problemOf } from "../../backend/problems";
import type { LessonRequest, LessonView, Problem } from "../../backend/protocol";
import { optimistic } from "./optimistic";

export type LessonChange = NonNullable<LessonRequest["change"]>;

const RETRY_AFTER = 2000;
const TEMPORARY = ["unreachable", "not-saved"];
/** Other windows of this browser say when they change something. Other devices have to be asked for. */
const LOOK_EVERY = { run: 1500, lesson: 5000 };

interface Request {
  /** `null` only looks. */
  change: LessonChange | null;
  answered(refusal: Problem | null): void;
}

interface Watcher {
  run: string | null;
  /** Without a view, the last one still stands. */
  hear(news: { view?: LessonView | null; trouble: Problem | null }): void;
}

/** One lesson's requests, sent in order and again until they get through. It outlives the page that made them. */
class Outbox {
  readonly unsent: Request[] = [];
  readonly watchers = new Set<Watcher>();

  constructor(private readonly lesson: string) {}

  get changes(): LessonChange[] {
    return this.unsent.flatMap(({ change }) => change ?? []);
  }

  send(change: LessonChange | null): Promise<Problem | null> {
    return new Promise((answered) => {
      if (this.unsent.push({ change, answered }) === 1) this.sendAll();
    });
  }

  /** The answer to a request that is already on its way may be too old. */
  look(): void {
    if (this.unsent.length < 2) this.send(null);
  }

  private async sendAll() {
    const warn = (event: BeforeUnloadEvent) => this.changes.length > 0 && event.preventDefault();
    window.addEventListener("beforeunload", warn);
    for (let next = this.unsent[0]; next; next = this.unsent[0]) {
      const { change, answered } = next;
      const run = Array.from(this.watchers).find((each) => each.run)?.run ?? null;
      try {
        const view = await backend.call("lesson", { lesson: this.lesson, run, change });
        this.unsent.shift();
        if (change) announceChange();
        for (const each of this.watchers) if (!each.run || each.run === run) each.hear({ view, trouble: null });
        answered(null);
      } catch (error) {
        const problem = problemOf(error);
        if (TEMPORARY.includes(problem.code) && (change || this.watchers.size > 0)) {
          for (const each of this.watchers) each.hear({ trouble: problem });
          await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
          continue;
        }
        this.unsent.shift();
        const news =
          problem.code === "no-lesson" ? { view: null, trouble: problem } : { trouble: change ? null : problem };
        for (const each of this.watchers) each.hear(news);
        answered(problem);
      }
    }
    window.removeEventListener("beforeunload", warn);
  }
}

const outboxes = new Map<string, Outbox>();

function outboxOf(lesson: string): Outbox {
  const outbox = outboxes.get(lesson) ?? new Outbox(lesson);
  outboxes.set(lesson, outbox);
  return outbox;
}

interface Heard {
  about: string;
  view: LessonView | null;
  trouble: Problem | null;
}

/** A lesson, with one of its runs, as it changes here and elsewhere. */
export function useLesson(lesson: string, run: string | null = null) {
  const [outbox, about] = [outboxOf(lesson), `${lesson}/${run}`];
  const [heard, setHeard] = useState<Heard | null>(null);
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const [, redraw] = useState({});

  useEffect(() => {
    const watcher: Watcher = {
      run,
      hear: (news) => setHeard((old) => ({ about, view: old?.about === about ? old.view : null, ...news })),
    };
    outbox.watchers.add(watcher);
    outbox.send(null);
    setRefusal(null);
    const stopFollowing = onChangeElsewhere(() => outbox.look());
    const poll = () => document.hidden || outbox.unsent.length > 0 || outbox.look();
    const timer = backend.abilities.savesInBrowser ? undefined : setInterval(poll, LOOK_EVERY[run ? "run" : "lesson"]);
    return () => {
      outbox.watchers.delete(watcher);
      stopFollowing();
      clearInterval(timer);
    };
  }, [about]);

  function attempt(wanted: LessonChange) {
    setRefusal(null);
    redraw({});
    return outbox.send(wanted);
  }

  async function change(wanted: LessonChange) {
    const refused = await attempt(wanted);
    if (refused) setRefusal(refused);
    return refused;
  }

  const { view = null, trouble = null } = heard?.about === about ? heard : {};
  return {
    view: view && outbox.changes.reduce(optimistic, view),
    /** Why the lesson cannot be reached or shown, or why the last `change` was refused. */
    problem: trouble ?? refusal,
    /** Resolves once it is saved, or to the reason why it was refused. */
    change,
    /** As `change`, for a caller that shows the refusal itself. */
    attempt,
    /** After changing the lesson by another call, as printing does. */
    refresh() {
      announceChange();
      outbox.look();
    },
    saved: outbox.changes.length === 0,
  };
}
