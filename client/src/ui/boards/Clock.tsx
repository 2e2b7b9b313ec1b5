import type { ComponentChildren } from "preact";
import { t } from "../../messages";
import { classes } from "../classes";
import { Icon, Ornament } from "../Picture";
import { useWakeLock } from "../useWakeLock";
import { Fitted } from "./Fitted";
import styles from "./Clock.module.css";

/** In milliseconds. */
export interface Time {
  left: number;
  total: number;
  paused?: boolean;
}

const CLOSING = 15;

export function reading(left: number) {
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return { text, closing: seconds <= CLOSING, rung: seconds === 0 };
}

/** As large as the font around it. It shows the time that it is given, and neither runs nor rings. */
export function Clock({ left, total, paused }: Time) {
  useWakeLock();
  const { text, closing, rung } = reading(left);
  return (
    <div class={classes(styles.bigClock, closing && styles.closing)}>
      <div role="timer" aria-label={t("trading.timeLeft", { clock: text })}>
        {paused && !rung ? <Icon name="pause" class={styles.icon} /> : <Ornament name="bell" class={styles.picture} />}
        {text}
      </div>
      <i style={{ "--left": `${Math.max(0, Math.min(100, (100 * left) / total))}%` }} />
      <p role="status">{rung ? t("trading.bell") : paused && t("boards.paused")}</p>
    </div>
  );
}

/** The clock on a board of its own, under whatever the class should keep in mind. */
export function ClockBoard({ time, children }: { time: Time; children?: ComponentChildren }) {
  return (
    <Fitted class={styles.clockBoard}>
      {children}
      <Clock {...time} />
    </Fitted>
  );
}
