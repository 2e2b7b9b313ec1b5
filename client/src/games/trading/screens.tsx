import type { SharedWords, TradingForecast, TradingScreen, TradingSetup, Word } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Animal } from "../../ui/Picture";
import { Square } from "../../ui/scenery";
import type { Game, SharedProps } from "../shared/game";
import { WordCard } from "./cards";
import { classroomScreens } from "./classroom/screens";
import { TradingGame } from "./Game";
import { lessonScreens } from "./lesson/Steps";
import { planningScreens } from "./planning/screens";
import { RulesInPlay } from "./Rules";
import { TradingSetupScreen } from "./Setup";
import { trial } from "./trial";
import cardStyles from "../../ui/card.module.css";
import sceneryStyles from "../../ui/scenery.module.css";
import artStyles from "../shared/art.module.css";
import styles from "./screens.module.css";

const sample = (word: string, picture: string): Word => ({
  word,
  spoken: word,
  picture,
  hint: null,
  copies: null,
  forms: null,
});

export const trading: Game<TradingSetup, TradingScreen, TradingForecast> = {
  kind: "trading",
  text: () => ({ name: t("trading.name"), blurb: t("trading.blurb"), finish: t("common.menu.ring") }),
  titleOf: () => t("trading.name"),
  resumeIcon: "basket",
  Art: () => (
    <span class={classes(artStyles.art, styles.art)} aria-hidden="true">
      <i class={classes(sceneryStyles.awning, styles.awning)} />
      <Animal animal="rabbit" />
      <span class={cardStyles.trio}>
        <WordCard word={sample("apple", "red-apple")} class={styles.card} />
        <WordCard word={sample("pizza", "pizza")} class={styles.card} />
      </span>
      <Animal animal="panda" />
    </span>
  ),
  Scenery: Square,
  SetupScreen: TradingSetupScreen,
  SharedScreen: ({ shared }: SharedProps<SharedWords>) => <TradingSetupScreen shared={shared} />,
  Play: TradingGame,
  Rules: RulesInPlay,
  classroom: classroomScreens,
  planning: planningScreens,
  lesson: lessonScreens,
  trial,
};
