/** What a child need not see on the set-up screen: why this game is next, standards, and options. */
import { type Child, type Help, type Proposal, type Shared, USUAL_HELP } from "../../../backend/protocol";
import { animalName, t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/controls";
import { Icon } from "../../../ui/Picture";
import { ShareButton } from "../../../ui/sharing/ShareDialog";
import { WayChoice } from "../choices";
import { LevelChoice } from "../LevelChoice";
import { goalOf, levelNamed, type Rules, rulesOf, same, setupOf, spelled, type Way } from "../levels";
import { useRulesName } from "../useHouseRules";
import { Legend } from "./Path";
import { reasonFor } from "./reasons";
import type { NextGame } from "./useNextGame";
import styles from "./GrownUps.module.css";

interface Props {
  game: NextGame;
  rules: Rules;
  family: Child[];
  way: Way;
  /** That of the first child, which a link to the level takes along. */
  help?: Help;
  onWay: (way: Way) => void;
}

export function GrownUps({ game, rules, family, way, help = USUAL_HELP, onWay }: Props) {
  const { view } = game;
  const explained = (proposal: Proposal) => {
    const label = family.find(({ member }) => member.animal === proposal.animal)?.member.label;
    return reasonFor(proposal, label || animalName(proposal.animal));
  };
  const proposed = view && rulesOf(levelNamed(view.proposed.level).name);
  const name = useRulesName(rules) ?? goalOf(rules);
  const level: Shared = { kind: "level", level: setupOf([], rules, way), help };
  return (
    <>
      {view && proposed && (
        <section class={styles.why}>
          <h3>{t("path.proposes", { level: goalOf(proposed) })}</h3>
          <p>{explained(view.proposed)}</p>
          {view.walkers.length > 1 && <p>{t("path.several")}</p>}
          {!same(rules, proposed) && (
            <>
              {same(rules, rulesOf(levelNamed(view.next.level).name)) && <p>{explained(view.next)}</p>}
              <Button wide onClick={game.followPath}>
                <Icon name="undo" />
                {t("path.follow")}
              </Button>
            </>
          )}
          <Legend />
        </section>
      )}
      <LevelChoice value={rules} onChange={game.choose} />
      {view && !rules.deck && (
        <Switch
          label={t("path.stay", { level: goalOf(rules) })}
          value={game.fixed(rules.preset)}
          onChange={(on) => on !== game.fixed(rules.preset) && game.fix(on ? rules.preset : null)}
        />
      )}
      <WayChoice value={way} onChange={onWay} />
      <ShareButton
        things={rules.deck ? [{ kind: "house-rules", rules: { name, ...spelled(rules) } }, level] : [level]}
      />
    </>
  );
}
