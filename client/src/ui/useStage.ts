import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomView } from "../backend/protocol";

type AnyScreen = RoomView["screen"];

export type ViewOf<Screen extends AnyScreen> = RoomView & { screen: Screen };

/** What an event is acted out with. */
export interface Stage<Screen, Cue> {
  /** The screen that is up, and the one that follows once all the events have been seen. */
  readonly shown: Screen;
  readonly next: Screen;
  readonly beat: number;
  show(screen: Screen): void;
  cue(cue: Cue | null): void;
  wait(beats: number): Promise<void>;
}

/** Holds a new view back until the events that led to it have been acted out. After a long gap it just jumps there. */
export function useStage<Screen extends AnyScreen, Cue>(
  latest: ViewOf<Screen>,
  perform: (event: Screen["events"][number], stage: Stage<Screen, Cue>) => Promise<void>,
): { view: ViewOf<Screen>; cue: Cue | null } {
  const [, redraw] = useState({});
  const { current: state } = useRef({ latest, view: latest, cue: null as Cue | null, acting: false, gone: false });

  useEffect(
    () => () => {
      state.gone = true;
    },
    [state],
  );

  useEffect(() => {
    const change = (changes: Partial<typeof state>) => redraw({ ...Object.assign(state, changes) });

    async function catchUp() {
      state.acting = true;
      while (state.view !== state.latest && !state.gone) {
        const next = state.latest;
        const unseen = next.event_count - state.view.event_count;
        const events: Screen["events"][number][] = next.screen.events;
        const stage: Stage<Screen, Cue> = {
          get shown() {
            return state.view.screen;
          },
          next: next.screen,
          beat: next.beat,
          show: (screen) => change({ view: { ...state.view, screen } }),
          cue: (cue) => change({ cue }),
          wait: (beats) => new Promise((resume) => setTimeout(resume, beats * next.beat)),
        };
        for (const event of unseen > 0 && unseen <= events.length ? events.slice(-unseen) : []) {
          if (!state.gone && !document.hidden) await perform(event, stage);
        }
        change({ view: next, cue: null });
      }
      state.acting = false;
    }

    state.latest = latest;
    if (!state.acting) catchUp();
  }, [latest, perform, state]);

  return { view: state.view, cue: state.cue };
}
