/** What the steps of both lessons are put together from. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LIMITS, PAPER_LIMITS } from "../../backend/protocol";
import { type Game, type Step, stepAddress } from "../../features/lessons/addresses";
import type { Change, Lesson } from "../../features/lessons/useLesson";
import { t } from "../../messages";
import type { Time } from "../../ui/boards";
import { Stepper } from "../../ui/controls";
import { Confirm } from "../../ui/Page";
import { Icon, Ornament } from "../../ui/Picture";
import { Scroller } from "./frames";

const MINUTE = 60_000;

/** A step for the teacher to read and fill in, unlike a board. */
export function Form({ step, children }: { step: Step; children: ComponentChildren }) {
  return (
    <Scroller class="paper-form" label={t.paper.steps[step]}>
      <div class="desk">{children}</div>
    </Scroller>
  );
}

export function Keys({ children }: { children: ComponentChildren }) {
  return <div class="paper-keys">{children}</div>;
}

export function Onward({ game, step, quiet }: { game: Game; step: Step; quiet?: boolean }) {
  return (
    <a class={`button${quiet ? "" : " primary"}`} href={stepAddress(game, step)}>
      {t.paper.onward(t.paper.steps[step])}
      <Icon name="next" />
    </a>
  );
}

export function ClassSize({ lesson: { settings, settle } }: { lesson: Lesson }) {
  return (
    <>
      <Stepper
        label={t.paper.pupils}
        value={settings.pupils}
        limits={PAPER_LIMITS.pupils}
        onChange={(pupils) => settle({ pupils })}
      />
      <Stepper
        label={t.trading.minutes}
        value={settings.minutes}
        limits={LIMITS.minutes}
        onChange={(minutes) => settle({ minutes })}
      />
    </>
  );
}

/** A button for what cannot be undone. */
export function Asking({ question, onYes, label, children }: AskingProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {children}
        {label}
      </button>
      {asking && (
        <Confirm
          question={question}
          yes={label}
          no={t.paper.cancel}
          onYes={() => {
            setAsking(false);
            onYes();
          }}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}

interface AskingProps {
  label: string;
  question: string;
  onYes: () => void;
  children?: ComponentChildren;
}

export function ClockKeys({ lesson, time }: { lesson: Lesson; time: Time }) {
  const work = (action: Extract<Change, { kind: "clock" }>["action"]) => () => lesson.change({ kind: "clock", action });
  const [rung, running, begun] = [time.left === 0, lesson.time.running, time.left < time.total];
  return (
    <>
      {!rung && (
        <button type="button" class={`button${running ? "" : " primary"}`} onClick={work(running ? "pause" : "start")}>
          <Icon name={running ? "pause" : "play"} />
          {running ? t.paper.pause : begun ? t.paper.resume : t.paper.start}
        </button>
      )}
      <button
        type="button"
        class="button"
        onClick={() => lesson.change({ kind: "lengthen", minutes: time.total / MINUTE + 1 })}
      >
        {t.paper.addMinute}
      </button>
      {rung ? (
        <button type="button" class="button" onClick={work("reset")}>
          <Icon name="undo" />
          {t.paper.resetClock}
        </button>
      ) : (
        (running || begun) && (
          <Asking label={t.paper.ring} question={t.paper.ringNow} onYes={work("ring")}>
            <Ornament name="bell" />
          </Asking>
        )
      )}
    </>
  );
}
