import { useChildren } from "../../backend/children";
import { LEVELS } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Choice } from "../../ui/controls";
import { Pond } from "../../ui/scenery";
import { useRemembered } from "../../ui/useRemembered";
import { useSpoken } from "../../ui/voice";
import { SetupFrame } from "../shared/frames";
import { Example } from "./cards";
import { WayChoice } from "./choices";
import { LevelChoice } from "./LevelChoice";
import {
  EXAMPLES,
  goalOf,
  type Level,
  levelOf,
  type Rules,
  rulesOf,
  setupOf,
  spelled,
  USUAL_RULES,
  USUAL_WAY,
  type Way,
} from "./levels";
import { Players, usePlayers } from "./Players";
import { GoFishRules } from "./Rules";
import { rungOf } from "./rungs";
import levelChoiceStyles from "./LevelChoice.module.css";
import styles from "./Setup.module.css";

const FAVORITES: Level["name"][] = ["pairs-to-5", "pairs-to-10", "rook"];

const rulesFrom = (kept: Rules) => (LEVELS.some(({ name }) => name === kept.preset) ? kept : undefined);

export function GoFishSetupScreen() {
  const { children } = useChildren();
  const [players, setPlayers] = usePlayers();
  const [rules, setRules] = useRemembered("go-fish-rules", USUAL_RULES, rulesFrom);
  const [way, setWay] = useRemembered("go-fish-way", USUAL_WAY, (kept: Way) => ({ ...USUAL_WAY, ...kept }));
  useSpoken(t("gofish.ready", { game: goalOf(rules) }));

  return (
    <SetupFrame
      title={t("gofish.name")}
      scenery={<Pond />}
      rules={<GoFishRules {...spelled(rules)} together={way.together} />}
      setup={{ ...setupOf(players, rules, way), rung: rungOf(players, children) }}
    >
      <div class={levelChoiceStyles.levelChoices}>
        <Choice<Level["name"] | undefined>
          class={styles.levels}
          label={t("gofish.levels.title")}
          options={FAVORITES}
          value={levelOf(rules)?.name}
          onChange={(name) => name && setRules(rulesOf(name))}
          show={(name) =>
            name && (
              <>
                <Example terms={EXAMPLES[name]} sums="add" class={classes(styles.example, levelChoiceStyles.example)} />
                {goalOf(rulesOf(name))}
              </>
            )
          }
        />
        <LevelChoice value={rules} onChange={setRules} />
      </div>
      <Players players={players} onChange={setPlayers} />
      <WayChoice value={way} onChange={setWay} />
    </SetupFrame>
  );
}
