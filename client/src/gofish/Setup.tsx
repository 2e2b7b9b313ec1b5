import { useState } from "preact/hooks";
import { t } from "../locales";
import type { GoFishSetup } from "../net/protocol";
import type { Transport } from "../net/transport";
import { SetupFrame } from "../screens/frames";
import { GoFishRules } from "../screens/HowToPlay";
import { Switch } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { DeckChoices, LevelChoice, levelOf, rulesOf } from "./choices";
import { goalOf, PAIRS } from "./levels";
import { Players, usePlayers } from "./Players";

export function GoFishSetupScreen({ transport }: { transport: Transport }) {
  const [players, setPlayers] = usePlayers();
  const [rules, setRules] = useState(rulesOf(PAIRS));
  const [autoLay, setAutoLay] = useState(false);
  const [editing, setEditing] = useState(false);

  const level = levelOf(rules);
  const setup: GoFishSetup = {
    kind: "go-fish",
    players,
    preset: (level ?? PAIRS).preset,
    target: level ? null : rules.target,
    deck: level ? null : { highest: rules.highest, copies: rules.copies },
    max_set: rules.pairsOnly ? 2 : null,
    auto_lay: autoLay,
    open_hands: false,
    together: false,
    rung: 0,
    group: null,
  };

  return (
    <SetupFrame
      transport={transport}
      title={t.goFish.name}
      scenery={<Pond />}
      rules={<GoFishRules target={rules.target} />}
      setup={setup}
    >
      <LevelChoice rules={rules} onChange={setRules} />
      <Players players={players} onChange={setPlayers} />
      <button type="button" class={`button wide quiet${level ? "" : " chosen"}`} onClick={() => setEditing(true)}>
        <Icon name="sliders" />
        {t.goFish.ownRules}
        {!level && <small>{goalOf(setup)}</small>}
      </button>
      {editing && (
        <Dialog title={t.goFish.ownRules} onClose={() => setEditing(false)}>
          <DeckChoices rules={rules} onChange={setRules}>
            <Switch label={t.goFish.autoLay} value={autoLay} onChange={setAutoLay} />
          </DeckChoices>
          <button type="button" class="button primary wide" onClick={() => setEditing(false)}>
            {t.done}
          </button>
        </Dialog>
      )}
    </SetupFrame>
  );
}
