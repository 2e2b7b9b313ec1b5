import { backend } from "../../backend";
import { HOME_GROUP, useChildren } from "../../backend/children";
import type { Child, GoFishSetup, PathView, Player } from "../../backend/protocol";
import { t } from "../../messages";
import { Pond } from "../../ui/scenery";
import { useRemembered } from "../../ui/useRemembered";
import { useSpoken } from "../../ui/voice";
import { Warning } from "../../ui/Warning";
import { SetupFrame } from "../shared/frames";
import { goalOf, rulesOf, setupOf, spelled, USUAL_RULES, USUAL_WAY, type Way } from "./levels";
import { Players } from "./Players";
import { GrownUps } from "./path/GrownUps";
import { Path } from "./path/Path";
import { useNextGame } from "./path/useNextGame";
import { GoFishRules } from "./Rules";
import { rungOf } from "./rungs";
import { useRulesName } from "./useHouseRules";
import { usePlayers } from "./usePlayers";
import styles from "./Setup.module.css";

const peopleAmong = (players: Player[]) => players.flatMap(({ animal, bot }) => (bot ? [] : [animal]));

export function GoFishSetupScreen() {
  const { children } = useChildren();
  const seating = usePlayers(children);
  const game = useNextGame(peopleAmong(seating.players), children);
  const [way, setWay] = useRemembered("go-fish-way", USUAL_WAY, (kept: Way) => ({ ...USUAL_WAY, ...kept }));
  const rules = game.rules ?? USUAL_RULES;
  const name = useRulesName(rules) ?? goalOf(rules);
  useSpoken(game.rules && t("common.ready", { game: name }));

  function setupFor(family: Child[] | null, path: PathView | null): GoFishSetup {
    const [players, chosen] = [seating.playersIn(family), game.rulesIn(path) ?? USUAL_RULES];
    const isNew = (animal: string) => !family?.find(({ member }) => member.animal === animal)?.games;
    const taught = peopleAmong(players).some(isNew) && chosen.preset === path?.proposed.level;
    return { ...setupOf(players, chosen, way), rung: rungOf(players, family), taught };
  }

  // On the static site, Play can be tapped before Python has started.
  async function whenKnown() {
    try {
      const family = children ?? (await backend.call("children", { group: HOME_GROUP }));
      const animals = peopleAmong(seating.playersIn(family));
      return setupFor(family, await backend.call("path", { animals, group: HOME_GROUP }));
    } catch (error) {
      if (!game.problem) throw error;
      // Progress that cannot be read, as the screen already says, is no reason not to play.
      return setupFor(children, null);
    }
  }

  return (
    <SetupFrame
      title={t("gofish.name")}
      class={styles.sheet}
      scenery={<Pond />}
      rules={<GoFishRules {...spelled(rules)} together={way.together} />}
      options={
        <GrownUps
          game={game}
          rules={rules}
          family={children ?? []}
          way={way}
          help={seating.players.find(({ bot }) => !bot)?.help}
          onWay={setWay}
        />
      }
      setup={setupFor(children, game.view)}
      awaited={children && game.view ? undefined : whenKnown}
    >
      <h2 class={styles.chosen}>{game.rules ? name : t("path.title")}</h2>
      <Path
        value={rules.deck ? undefined : game.rules?.preset}
        walkers={game.view?.walkers}
        onChange={(level) => game.choose(rulesOf(level))}
      />
      <div>
        <Players players={seating.players} onChange={seating.change} onDone={seating.keepHelp} />
        <Warning problem={game.problem ?? seating.problem} />
      </div>
    </SetupFrame>
  );
}
