import type { TradingForecast, TradingScreen, TradingSetup, Word } from "../../backend/protocol";
import { t } from "../../messages";
import { Animal } from "../../ui/Picture";
import { Square } from "../../ui/scenery";
import type { Game } from "../shared/game";
import { WordCard } from "./cards";
import { classroomScreens } from "./classroom/screens";
import { TradingGame } from "./Game";
import { lessonScreens } from "./lesson/Steps";
import { TradingRules } from "./Rules";
import { TradingSetupScreen } from "./Setup";
import { trial } from "./trial";

const sample = (word: string, picture: string): Word => ({ word, spoken: word, picture, hint: null, copies: null });

export const trading: Game<TradingSetup, TradingScreen, TradingForecast> = {
  kind: "trading",
  text: () => ({ name: t("trading.name"), blurb: t("trading.blurb"), finish: t("common.menu.ring") }),
  titleOf: () => t("trading.name"),
  resumeIcon: "basket",
  Art: () => (
    <>
      <i class="awning" />
      <Animal animal="rabbit" />
      <span class="trio">
        <WordCard word={sample("apple", "red-apple")} />
        <WordCard word={sample("pizza", "pizza")} />
      </span>
      <Animal animal="panda" />
    </>
  ),
  Scenery: Square,
  SetupScreen: TradingSetupScreen,
  Play: TradingGame,
  Rules: TradingRules,
  classroom: classroomScreens,
  lesson: lessonScreens,
  trial,
};
