/** What the steps of both lessons are put together from. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LessonSettings, PlayRun, Problem, RunView } from "../../backend/protocol";
import { LONGEST_LESSON_NAME, PAPER_LIMITS } from "../../backend/protocol";
import { type KeysUnder, t } from "../../messages";
import { lessonPage, runAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import type { Time } from "../../ui/boards/Clock";
import { Confirm } from "../../ui/Confirm";
import { classes } from "../../ui/classes";
import { Stepper, useSettled } from "../../ui/controls";
import { Panel } from "../../ui/Page";
import { Icon, Ornament } from "../../ui/Picture";
import { Scroller } from "../../ui/Scroller";
import { Warning } from "../../ui/Warning";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./lesson.module.css";

export type Step = KeysUnder<"paper.steps">;

type RoundChange = PlayRun["change"];

/** A run, with what its steps need of its lesson. */
export interface PaperRun extends RunView {
  lesson: string;
  settings: LessonSettings;
  printed: boolean;
  /** No change is on its way. */
  saved: boolean;
  /** The one being played, from 0. */
  round: number;
  /** The one that the address names, if it names one. */
  namedRound?: number;
  edit(fields: Partial<Pick<RunView, "name" | "pupils" | "played_on" | "absent" | "photos">>): void;
  /** Resolves to why it was refused, if it was. */
  makeLink(): Promise<Problem | null>;
  play(change: RoundChange): void;
  /** As `play`, for a caller that shows the refusal itself. */
  attempt(change: RoundChange): Promise<Problem | null>;
  /** The name of a later class that has been prepared, and not yet scored. */
  waiting?: string;
  /** Goes to that class, or else to a new one. */
  nextClass(): Promise<void>;
  /** Goes to the lesson's kit, made large enough for this class. */
  toKit(): void;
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

export function NextStep({ run, step, quiet }: { run: PaperRun; step: Step; quiet?: boolean }) {
  return (
    <Button primary={!quiet} href={runAddress(run.lesson, run.id, step)}>
      {t("paper.nextStep", { step: t(`paper.steps.${step}`) })}
      <Icon name="next" />
    </Button>
  );
}

export const roundName = ({ settings: { rounds } }: PaperRun, round: number) =>
  round < rounds ? t("paper.roundOf", { round: round + 1, rounds }) : t("boards.round", { round: round + 1 });

export function RoundName({ run }: { run: PaperRun }) {
  return run.round > 0 || run.settings.rounds > 1 ? <p class={styles.roundName}>{roundName(run, run.round)}</p> : null;
}

/** What belongs to this class alone. The rest is on the lesson's page. */
export function ClassPanel({ run, children }: { run: PaperRun; children?: ComponentChildren }) {
  return (
    <Panel title={t("paper.today")}>
      <label class={formStyles.entry}>
        {t("paper.className")}
        <input
          value={run.name}
          maxLength={LONGEST_LESSON_NAME}
          onInput={(event) => run.edit({ name: event.currentTarget.value })}
        />
      </label>
      <Stepper
        label={t("paper.pupils")}
        value={run.pupils}
        limits={PAPER_LIMITS.pupils}
        onChange={(pupils) => run.edit({ pupils })}
      />
      {children}
      <div class={pageStyles.actions}>
        <Button href={lessonPage(run.lesson)}>
          <Icon name="pencil" />
          {t("paper.changeLesson")}
        </Button>
      </div>
    </Panel>
  );
}

export function PlanWarnings({ run: { plan } }: { run: PaperRun }) {
  return <>{[plan.problem, ...plan.warnings].map((each) => each && <Warning key={each.reason} problem={each} />)}</>;
}

export function KitButton({ run, label }: { run: PaperRun; label: string }) {
  return (
    <div class={pageStyles.actions}>
      <Button onClick={run.toKit}>
        <Icon name="print" />
        {label}
      </Button>
    </div>
  );
}

/** After a round: the lesson's page, another class, or another round, which begins at `firstStep`. */
export function WhatNext({ run, firstStep }: { run: PaperRun; firstStep: Step }) {
  // The button that led here was where one of these now is.
  const settled = useSettled();
  const [starting, setStarting] = useState(false);
  const playing = run.rounds[run.round];
  const dealt = run.played_on === "paper" && !!playing?.cards?.counted;
  const begun = playing && (playing.scored || playing.time.left < playing.time.total || dealt);
  const next = begun ? run.round + 1 : run.round;
  const planned = next < run.settings.rounds;

  function nextRound() {
    run.play({ kind: "round", round: next });
    location.hash = runAddress(run.lesson, run.id, firstStep);
  }

  function nextClass() {
    setStarting(true);
    run.nextClass().then(() => setStarting(false));
  }

  return (
    <>
      <Button href={lessonPage(run.lesson)}>{t("paper.toLesson")}</Button>
      <Button primary={!planned} disabled={!settled || starting} onClick={nextClass}>
        {run.waiting ? t("paper.nextClassNamed", { name: run.waiting }) : t("paper.nextClass")}
      </Button>
      {run.played_on !== "devices" && next < PAPER_LIMITS.rounds[1] && (
        <Button primary={planned} disabled={!settled} onClick={nextRound}>
          <Icon name="again" />
          {begun ? t(planned ? "paper.nextRound" : "paper.extraRound") : t("paper.playRound", { round: next + 1 })}
        </Button>
      )}
    </>
  );
}

/** A button for what cannot be undone. */
function ConfirmButton({ question, onYes, label, children }: ConfirmButtonProps) {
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

export function ClockButtons({ run: { round, rounds, play }, time }: { run: PaperRun; time: Time }) {
  const work = (action: Extract<RoundChange, { kind: "clock" }>["action"]) => () =>
    play({ kind: "clock", round, action });
  const [rung, running, begun] = [time.left === 0, rounds[round]?.time.running, time.left < time.total];
  return (
    <>
      {!rung && (
        <Button primary={!running} onClick={work(running ? "pause" : "start")}>
          <Icon name={running ? "pause" : "play"} />
          {running ? t("paper.pause") : begun ? t("paper.resume") : t("paper.start")}
        </Button>
      )}
      <Button onClick={() => play({ kind: "lengthen", round, minutes: time.total / MINUTE + 1 })}>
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
