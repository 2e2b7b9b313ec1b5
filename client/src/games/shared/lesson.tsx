/** What the steps of both lessons are put together from. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PaperRequest, PaperSettings, PaperView, Setup } from "../../backend/protocol";
import { LIMITS, PAPER_LIMITS } from "../../backend/protocol";
import { type KeysUnder, t } from "../../messages";
import { lessonAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import type { Time } from "../../ui/boards/Clock";
import { Confirm } from "../../ui/Confirm";
import { classes } from "../../ui/classes";
import { Stepper } from "../../ui/controls";
import { Icon, Ornament } from "../../ui/Picture";
import { Scroller } from "../../ui/Scroller";
import pageStyles from "../../ui/Page.module.css";
import styles from "./lesson.module.css";

export type Step = KeysUnder<"paper.steps">;

export type Change = NonNullable<PaperRequest["change"]>;

export interface PaperLesson extends PaperView {
  change: (change: Change) => void;
  settle: (changes: Partial<PaperSettings>) => void;
}

const MINUTE = 60_000;

/** A step for the teacher to read and fill in, unlike a board. */
export function StepForm({ step, children }: { step: Step; children: ComponentChildren }) {
  return (
    <Scroller class={styles.form} label={t(`paper.steps.${step}`)}>
      <div class={classes(pageStyles.page, styles.page)} data-compact>
        {children}
      </div>
    </Scroller>
  );
}

export function StepButtons({ children }: { children: ComponentChildren }) {
  return <div class={styles.keys}>{children}</div>;
}

export function NextStep({ game, step, quiet }: { game: Setup["kind"]; step: Step; quiet?: boolean }) {
  return (
    <Button primary={!quiet} href={lessonAddress(game, step)}>
      {t("paper.nextStep", { step: t(`paper.steps.${step}`) })}
      <Icon name="next" />
    </Button>
  );
}

export function ClassSize({ lesson: { settings, settle } }: { lesson: PaperLesson }) {
  return (
    <>
      <Stepper
        label={t("paper.pupils")}
        value={settings.pupils}
        limits={PAPER_LIMITS.pupils}
        onChange={(pupils) => settle({ pupils })}
      />
      <Stepper
        label={t("trading.minutes")}
        value={settings.minutes}
        limits={LIMITS.minutes}
        onChange={(minutes) => settle({ minutes })}
      />
    </>
  );
}

/** A button for what cannot be undone. */
export function ConfirmButton({ question, onYes, label, children }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>
        {children}
        {label}
      </Button>
      {asking && (
        <Confirm
          question={question}
          yes={label}
          no={t("paper.cancel")}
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

interface ConfirmButtonProps {
  label: string;
  question: string;
  onYes: () => void;
  children?: ComponentChildren;
}

export function ClockButtons({ lesson, time }: { lesson: PaperLesson; time: Time }) {
  const work = (action: Extract<Change, { kind: "clock" }>["action"]) => () => lesson.change({ kind: "clock", action });
  const [rung, running, begun] = [time.left === 0, lesson.time.running, time.left < time.total];
  return (
    <>
      {!rung && (
        <Button primary={!running} onClick={work(running ? "pause" : "start")}>
          <Icon name={running ? "pause" : "play"} />
          {running ? t("paper.pause") : begun ? t("paper.resume") : t("paper.start")}
        </Button>
      )}
      <Button onClick={() => lesson.change({ kind: "lengthen", minutes: time.total / MINUTE + 1 })}>
        {t("paper.addMinute")}
      </Button>
      {rung ? (
        <Button onClick={work("reset")}>
          <Icon name="undo" />
          {t("paper.resetClock")}
        </Button>
      ) : (
        (running || begun) && (
          <ConfirmButton label={t("paper.ring")} question={t("paper.ringNow")} onYes={work("ring")}>
            <Ornament name="bell" />
          </ConfirmButton>
        )
      )}
    </>
  );
}
