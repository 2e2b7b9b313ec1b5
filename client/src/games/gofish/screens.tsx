import type { GoFishForecast, GoFishScreen, GoFishSetup } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Animal } from "../../ui/Picture";
import { Pond } from "../../ui/scenery";
import type { Game } from "../shared/game";
import { NumberCard } from "./cards";
import { classroomScreens } from "./classroom/screens";
import { GoFishGame } from "./Game";
import { HelpSettings } from "./HelpSettings";
import { lessonScreens } from "./lesson/Steps";
import { goalOf } from "./levels";
import { planningScreens } from "./planning/screens";
import { GoFishRules } from "./Rules";
import { GoFishSetupScreen } from "./Setup";
import { SharedGoFish } from "./SharedLevel";
import { trial } from "./trial";
import cardStyles from "../../ui/card.module.css";
import artStyles from "../shared/art.module.css";
import styles from "./screens.module.css";

export const goFish: Game<GoFishSetup, GoFishScreen, GoFishForecast> = {
  kind: "go-fish",
  text: () => ({ name: t("gofish.name"), blurb: t("gofish.blurb"), finish: t("common.menu.finish") }),
  titleOf: goalOf,
  resumeIcon: "fishing-pole",
  Art: () => (
    <span class={classes(artStyles.art, styles.art)} aria-hidden="true">
      <Animal animal="otter" />
      <span class={cardStyles.trio}>
        <NumberCard value={7} />
        <NumberCard value={3} />
      </span>
      <Animal animal="frog" />
    </span>
  ),
  Scenery: Pond,
  SetupScreen: GoFishSetupScreen,
  SharedScreen: SharedGoFish,
  Play: GoFishGame,
  Rules: ({ screen }) => <GoFishRules {...screen.table.rules} together={screen.together} />,
  Settings: HelpSettings,
  classroom: classroomScreens,
  planning: planningScreens,
  lesson: lessonScreens,
  trial,
};
