import { useEffect, useState } from "preact/hooks";
import { t } from "../../messages";
import { reading } from "../../ui/boards/Clock";
import { classes } from "../../ui/classes";
import { Ornament } from "../../ui/Picture";
import { useWakeLock } from "../../ui/useWakeLock";
import { usePrompt } from "./speaking";
import styles from "./Timer.module.css";

const BETWEEN_UPDATES = 1000;
const MINUTE = 60_000;
const WARNED_FOR = 5000;

/** Counts down smoothly between updates, and stands still when they stop coming. */
export function Timer({ left, total, onClick }: { left: number; total: number; onClick?: () => void }) {
  const [shown, setShown] = useState(left);
  useWakeLock();
  useEffect(() => {
    const since = Date.now();
    const tick = () => setShown(left - Math.min(Date.now() - since, BETWEEN_UPDATES));
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [left]);
  usePrompt(total > MINUTE && left <= MINUTE && left > MINUTE - WARNED_FOR ? t("trading.lastMinute") : null);

  const { text, closing } = reading(shown);
  const label = t("trading.timeLeft", { clock: text });
  const face = (
    <>
      <Ornament name="bell" class={styles.picture} />
      <span>
        {text}
        <i style={{ "--left": `${(100 * shown) / total}%` }} />
      </span>
    </>
  );
  return onClick ? (
    <button type="button" class={classes(styles.timer, closing && styles.closing)} aria-label={label} onClick={onClick}>
      {face}
    </button>
  ) : (
    <div role="timer" class={classes(styles.timer, closing && styles.closing)} aria-label={label}>
      {face}
    </div>
  );
}
