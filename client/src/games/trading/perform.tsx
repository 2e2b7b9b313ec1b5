/** Acting out the market. Only what happens to the viewer holds the screen up. */

import type { TradingEvent, TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { announce } from "../../ui/announce";
import { classes } from "../../ui/classes";
import { fly } from "../../ui/fly";
import { without } from "../../ui/Hand";
import type { Stage } from "../../ui/useStage";
import { sound } from "../../ui/voice";
import { WordCard, wordIn } from "./cards";
import cardStyles from "../../ui/card.module.css";

export type Cue = "bye" | "thanks" | "bell";

type Market = Stage<TradingScreen, Cue>;

export async function perform(event: TradingEvent, stage: Market): Promise<void> {
  const me = stage.shown.market.seat;
  if (event.kind === "ended") {
    sound("bell");
    stage.cue("bell");
    await stage.wait(2.2);
  } else if (event.kind === "parted" && event.partner === me && stage.shown.talk) {
    stage.cue("bye");
    await stage.wait(1.6);
  } else if (event.kind === "swapped" && (event.seat === me || event.partner === me)) {
    await swap(stage);
  } else if (event.kind === "swapped") {
    const [one, other] = [[`seat-${event.seat}`], [`seat-${event.partner}`]];
    const flight = { duration: stage.beat, scales: [0.3, 0.55, 0.3] as [number, number, number] };
    fly(<span class={classes(cardStyles.card, cardStyles.back, cardStyles.plain)} />, {
      from: one,
      to: other,
      ...flight,
    });
    fly(<span class={classes(cardStyles.card, cardStyles.back, cardStyles.plain)} />, {
      from: other,
      to: one,
      ...flight,
    });
  }
}

async function swap(stage: Market) {
  const { shown, next } = stage;
  if (!shown.talk) return;
  const { gives, gets } = shown.talk;
  const duration = stage.beat;
  for (const word of gives)
    fly(<WordCard word={wordIn(shown, word)} />, { from: [`card-${word}`], to: ["partner"], duration });
  for (const word of gets) fly(<WordCard word={wordIn(shown, word)} />, { from: ["partner"], to: ["hand"], duration });
  sound("swap");
  announce(t("trading.got", { words: gets }));
  stage.cue("thanks");
  stage.show({ ...shown, market: { ...shown.market, hand: without(shown.market.hand, gives) } });
  await stage.wait(1);
  stage.show({ ...shown, market: { ...shown.market, hand: next.market.hand } });
  await stage.wait(1.6);
}
