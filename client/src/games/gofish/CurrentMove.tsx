/** The middle of the table while someone else moves, or a move is acted out. */

import type { GoFishRules, Player } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Ornament } from "../../ui/Picture";
import { Dots, Speech } from "../../ui/Speech";
import { animalAt, nameAt } from "../shared/players";
import { NumberCard, Sum } from "./cards";
import { FishingPond } from "./FishingPond";
import { answerTo } from "./narration";
import type { Cue } from "./perform";
import { placesOf } from "./terms";
import styles from "./CurrentMove.module.css";

export function Thinking({ player }: { player: Player }) {
  return (
    <Speech animal={player.animal}>
      <Dots label={t("gofish.thinking")} class={styles.dots} />
      {!player.bot && <Ornament name="hourglass-not-done" />}
    </Speech>
  );
}

export function CurrentMove({ cue, seats, rules }: { cue: Cue; seats: Player[]; rules: GoFishRules }) {
  const animal = animalAt(seats, cue.seat);
  switch (cue.kind) {
    case "fished":
      return <FishingPond animal={animal} />;
    case "drew":
      return (
        <Speech animal={animal}>
          {t("gofish.drawsTwo")}
          <Ornament name="fishing-pole" />
        </Speech>
      );
    case "skipped":
      return (
        <Speech animal={animal}>
          {t("gofish.skipped", { name: nameAt(seats, cue.seat) })}
          <Ornament name="waving-hand" />
        </Speech>
      );
    case "laid":
      return (
        <div class={styles.triumph}>
          <Speech animal={animal}>
            <Sum places={placesOf(cue.terms)} sums={rules.sums} total={rules.target} />
          </Speech>
          <Ornament name="sparkles" class={classes(styles.sparkle, styles.one)} />
          <Ornament name="glowing-star" class={classes(styles.sparkle, styles.two)} />
        </div>
      );
    case "asked":
      return (
        <div class={styles.exchange}>
          <Speech animal={animal} class={styles.speech}>
            {t("gofish.ask", { name: nameAt(seats, cue.whom), value: cue.value })}
            <span aria-hidden="true">
              <NumberCard value={cue.value} class={styles.card} />
            </span>
          </Speech>
          {cue.answered && (
            <Speech animal={animalAt(seats, cue.whom)} side="right" class={styles.speech}>
              {answerTo(cue)}
              <Ornament name={cue.caught ? "thumbs-up" : cue.fishing ? "fishing-pole" : "raised-hand"} />
            </Speech>
          )}
        </div>
      );
  }
}
