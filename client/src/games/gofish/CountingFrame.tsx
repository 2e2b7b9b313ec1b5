import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Ornament } from "../../ui/Picture";
import { hueOf } from "./cards";
import { totalOf } from "./terms";
import type { Turn } from "./useTurn";
import textStyles from "../../ui/text.module.css";
import styles from "./CountingFrame.module.css";

type Counting = Pick<Turn, "terms" | "step" | "counted" | "count"> & { rules: { target: number } };

/** The target's places in a taught game. Each tapped card fills some with its dots, and the child counts the rest. */
export function CountingFrame({ turn: { rules, terms, step, counted, count } }: { turn: Counting }) {
  const places = Array.from({ length: Math.max(rules.target, totalOf(terms)) }, (_, place) => place);
  const dots = terms.flatMap((term, card) => Array.from({ length: term }, () => ({ term, card })));
  const next = places.find((place) => place >= dots.length && !counted.includes(place));

  function filling(place: number) {
    const dot = dots[place];
    if (dot) return <i class={classes(styles.dot, dot.card > 0 && styles.second)} data-hue={hueOf(dot.term)} />;
    if (counted.includes(place)) return <b class={styles.counted}>{counted.indexOf(place) + 1}</b>;
    if (step !== "count") return <i class={styles.empty} />;
    return (
      <button
        type="button"
        aria-label={t("table.guide.place", { number: place - dots.length + 1 })}
        onClick={() => count(place)}
      >
        <i class={styles.empty} />
        {place === next && (
          <Ornament name="backhand-index-pointing-up" class={classes(textStyles.pointing, styles.finger)} />
        )}
      </button>
    );
  }

  return (
    <div class={classes(styles.frame, step === "count" && styles.large)} data-spot="counting">
      {places.map((place) => (
        <span key={place} class={classes(styles.place, place >= rules.target && styles.extra)}>
          {filling(place)}
        </span>
      ))}
    </div>
  );
}
