/** The middle of the table while it waits for this child's hand: to fish, or to answer an ask. */
import type { GoFishScreen, Pause, Player } from "../../backend/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useSettled } from "../../ui/controls";
import { Icon, Ornament } from "../../ui/Picture";
import { Speech } from "../../ui/Speech";
import type { ViewOf } from "../../ui/useStage";
import { animalAt, nameAt } from "../shared/players";
import { NumberCard } from "./cards";
import { FishingPond } from "./FishingPond";
import type { Line } from "./narration";
import { Prompt } from "./prompts";
import type { Reply } from "./useReply";
import textStyles from "../../ui/text.module.css";
import styles from "./pauses.module.css";

interface Props {
  pause: Pause;
  seats: Player[];
}

const question = ({ pause, seats }: Props) =>
  t("gofish.ask", { name: nameAt(seats, pause.seat), value: pause.value ?? 0 });

/** It gives away only what the answer is about to. */
export function pauseLine(pause: Pause, { advice, slips }: Reply, { seats }: ViewOf<GoFishScreen>): Line {
  if (pause.action === "fish") return { spoken: fishingWords(pause), queue: true };
  if (slips) return { spoken: advice };
  const words = [question({ pause, seats }), advice].filter(Boolean).join("\n");
  return { spoken: words, announced: t("gofish.said", { name: nameAt(seats, pause.asker ?? 0), words }), queue: true };
}

const fishingWords = ({ asker }: Pause) => t(asker === null ? "gofish.drawsTwo" : "table.tapPond");

export function GoFishing({ pause, seats, onFish }: Props & { onFish: () => void }) {
  return (
    <>
      <Prompt picture="fishing-pole">{fishingWords(pause)}</Prompt>
      <button type="button" class={styles.pond} aria-label={t("table.pond")} onClick={onFish}>
        <FishingPond animal={animalAt(seats, pause.seat)} />
        <Ornament name="backhand-index-pointing-up" class={classes(textStyles.pointing, styles.finger)} />
      </button>
    </>
  );
}

interface AnswerProps extends Props {
  reply: Reply;
  /** Whether the pond has a card for the asker. */
  fishing: boolean;
  beat: number;
}

export function Answer({ pause, seats, reply, fishing, beat }: AnswerProps) {
  // The button appears under the finger that has just fished.
  const settled = useSettled(Math.min(beat / 4, 350));
  return (
    <>
      <Speech animal={animalAt(seats, pause.asker ?? 0)}>
        {question({ pause, seats })}
        <span aria-hidden="true">
          <NumberCard value={pause.value ?? 0} class={styles.wanted} />
        </span>
      </Speech>
      {reply.advice && <p class={classes(textStyles.prompt, textStyles.nearly)}>{reply.advice}</p>}
      <Button class={styles.no} disabled={!settled} onClick={reply.deny}>
        <span class={styles.lacking} aria-hidden="true">
          <NumberCard value={pause.value ?? 0} />
          <Icon name="close" />
        </span>
        {t(fishing ? "gofish.goFish" : "gofish.noFish")}
        <Ornament name={fishing ? "fishing-pole" : "raised-hand"} />
        {reply.advice && reply.lit.length === 0 && (
          <Ornament name="backhand-index-pointing-up" class={classes(textStyles.pointing, styles.finger)} />
        )}
      </Button>
    </>
  );
}
