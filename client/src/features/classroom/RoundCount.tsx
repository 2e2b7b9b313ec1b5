import type { LeadView } from "../../backend/protocol";
import { t } from "../../messages";
import { gameIn, stageOf } from "./gameIn";
import type { useRoomLesson } from "./useRoomLesson";
import styles from "./RoundCount.module.css";

/** It counts the run's rounds, some of which may have been on paper. Only a game against the clock has rounds. */
export function RoundCount({ view, lesson, roundsUnseen }: { view: LeadView } & ReturnType<typeof useRoomLesson>) {
  if (!lesson || !gameIn(view).timeOf) return null;
  const { rounds } = lesson.settings;
  const round = Math.max(1, lesson.run.rounds_scored + roundsUnseen + (stageOf(view) === "over" ? 0 : 1));
  const text = t(round > rounds ? "classroom.lesson.round" : "classroom.lesson.roundOf", { round, rounds });
  return <span class={styles.round}>{text}</span>;
}
