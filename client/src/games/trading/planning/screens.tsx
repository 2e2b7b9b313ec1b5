import type { TradingPlan, TradingSettings } from "../../../backend/protocol";
import type { PlanningScreens } from "../../shared/planning";
import { WordCard } from "../cards";
import { TradingCards } from "./Cards";
import { wordsTitle } from "./ownDeck";
import { TradingSettingsForm } from "./Settings";
import { TradingStart } from "./Start";
import cardStyles from "../../../ui/card.module.css";

export const planningScreens: PlanningScreens<TradingSettings, TradingPlan> = {
  titleOf: wordsTitle,
  Face: ({ sample }) => (
    <span class={cardStyles.trio}>
      {sample.slice(0, 3).map((word) => (
        <WordCard key={word.word} word={word} />
      ))}
    </span>
  ),
  Start: TradingStart,
  Cards: TradingCards,
  Settings: TradingSettingsForm,
  parts: { usual: ["cards", "lesson"], more: ["flashcards", "poster", "phrases", "scores"] },
  lacksCards: ({ changes }) => !!changes?.new_cards.length,
  forPupils: ({ title, game, plan: { words, left_out, script } }) => ({
    kind: "words",
    name: title,
    words: words.filter(({ word }) => !left_out.some((each) => each.word === word)),
    dialogue: game.dialogue ?? { name: script.name, edited: null },
  }),
  ownCopy: ({ words }) => (words ? { words } : {}),
};
