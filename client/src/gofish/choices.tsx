/** Choosing the target and the deck, to play with or to print. */
import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { LIMITS, PRESETS } from "../net/protocol";
import { Choice, Stepper, Switch } from "../ui/controls";
import { NumberCard } from "./cards";
import { LEVELS, type Level } from "./levels";

export interface Rules {
  target: number;
  highest: number;
  copies: number;
  pairsOnly: boolean;
}

interface Props {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export const rulesOf = (level: Level): Rules => ({ ...PRESETS[level.preset], pairsOnly: level.maxSet === 2 });

export const levelOf = (rules: Rules) =>
  LEVELS.find((level) => JSON.stringify(rulesOf(level)) === JSON.stringify(rules));

export function LevelChoice({ rules, onChange }: Props) {
  return (
    <Choice<Level | undefined>
      class="levels"
      label={t.goFish.level}
      options={LEVELS}
      value={levelOf(rules)}
      onChange={(chosen) => chosen && onChange(rulesOf(chosen))}
      show={(level) =>
        level && (
          <>
            <span class="example" aria-hidden="true">
              {level.example.map((value) => (
                <NumberCard key={value} value={value} />
              ))}
            </span>
            {level.name(PRESETS[level.preset].target)}
          </>
        )
      }
    />
  );
}

export function DeckChoices({ rules, onChange, children }: Props & { children?: ComponentChildren }) {
  const change = (changes: Partial<Rules>) => onChange({ ...rules, ...changes });
  const highestFor = (target: number) => Math.min(target - 1, LIMITS.highest[1]);
  return (
    <>
      <Stepper
        label={t.goFish.target}
        value={rules.target}
        limits={LIMITS.target}
        onChange={(target) => change({ target, highest: highestFor(target) })}
      />
      <Stepper
        label={t.goFish.highest}
        value={rules.highest}
        limits={[LIMITS.highest[0], highestFor(rules.target)]}
        onChange={(highest) => change({ highest })}
      />
      <Stepper
        label={t.goFish.copies}
        value={rules.copies}
        limits={LIMITS.copies}
        onChange={(copies) => change({ copies })}
      />
      <div class="side-by-side">
        <Switch label={t.goFish.pairsOnly} value={rules.pairsOnly} onChange={(pairsOnly) => change({ pairsOnly })} />
        {children}
      </div>
    </>
  );
}
