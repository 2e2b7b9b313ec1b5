import { useState } from "preact/hooks";
import { t } from "../locales";
import { type GoFishSetup, LIMITS, PRESETS } from "../net/protocol";
import type { Transport } from "../net/transport";
import { SetupFrame } from "../screens/frames";
import { GoFishRules } from "../screens/HowToPlay";
import { Choice, Stepper, Switch } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { NumberCard } from "./cards";
import { goalOf, LEVELS, type Level, PAIRS } from "./levels";
import { Players, usePlayers } from "./Players";

const rulesOf = (level: Level) => ({ ...PRESETS[level.preset], pairsOnly: level.maxSet === 2 });

interface Rules {
  target: number;
  highest: number;
  copies: number;
  pairsOnly: boolean;
}

export function GoFishSetupScreen({ transport }: { transport: Transport }) {
  const [players, setPlayers] = usePlayers();
  const [rules, setRules] = useState<Rules>(rulesOf(PAIRS));
  const [autoLay, setAutoLay] = useState(false);
  const [editing, setEditing] = useState(false);
  const change = (changes: Partial<Rules>) => setRules({ ...rules, ...changes });

  const level = LEVELS.find((each) => JSON.stringify(rulesOf(each)) === JSON.stringify(rules));
  const setup: GoFishSetup = {
    kind: "go-fish",
    players,
    preset: (level ?? PAIRS).preset,
    target: level ? null : rules.target,
    deck: level ? null : { highest: rules.highest, copies: rules.copies },
    max_set: rules.pairsOnly ? 2 : null,
    auto_lay: autoLay,
  };

  return (
    <SetupFrame
      transport={transport}
      title={t.goFish.name}
      scenery={<Pond />}
      rules={<GoFishRules target={rules.target} />}
      setup={setup}
    >
      <Choice<Level | undefined>
        class="levels"
        label={t.goFish.level}
        options={LEVELS}
        value={level}
        onChange={(chosen) => chosen && setRules(rulesOf(chosen))}
        show={(each) =>
          each && (
            <>
              <span class="example" aria-hidden="true">
                {each.example.map((value) => (
                  <NumberCard key={value} value={value} />
                ))}
              </span>
              {each.name(PRESETS[each.preset].target)}
            </>
          )
        }
      />
      <Players players={players} onChange={setPlayers} />
      <button type="button" class={`button wide quiet${level ? "" : " chosen"}`} onClick={() => setEditing(true)}>
        <Icon name="sliders" />
        {t.goFish.ownRules}
        {!level && <small>{goalOf(setup)}</small>}
      </button>
      {editing && (
        <Dialog title={t.goFish.ownRules} onClose={() => setEditing(false)}>
          <Stepper
            label={t.goFish.target}
            value={rules.target}
            limits={LIMITS.target}
            onChange={(target) => change({ target, highest: Math.min(target - 1, LIMITS.highest[1]) })}
          />
          <Stepper
            label={t.goFish.highest}
            value={rules.highest}
            limits={[LIMITS.highest[0], Math.min(rules.target - 1, LIMITS.highest[1])]}
            onChange={(highest) => change({ highest })}
          />
          <Stepper
            label={t.goFish.copies}
            value={rules.copies}
            limits={LIMITS.copies}
            onChange={(copies) => change({ copies })}
          />
          <div class="side-by-side">
            <Switch
              label={t.goFish.pairsOnly}
              value={rules.pairsOnly}
              onChange={(pairsOnly) => change({ pairsOnly })}
            />
            <Switch label={t.goFish.autoLay} value={autoLay} onChange={setAutoLay} />
          </div>
          <button type="button" class="button primary wide" onClick={() => setEditing(false)}>
            {t.done}
          </button>
        </Dialog>
      )}
    </SetupFrame>
  );
}
