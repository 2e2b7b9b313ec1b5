/** The rules that a table is set up with: a ready level, or house rules. */

import { type GoFishSetup, type HouseRules, LEVELS, type Player, USUAL_GO_FISH } from "../../backend/protocol";
import { t } from "../../messages";

export type Level = (typeof LEVELS)[number];

/** Spread these two into a `GoFishSetup`. */
export type Rules = Pick<GoFishSetup, "preset" | "sums" | "target" | "deck" | "max_set">;
export type Way = Pick<GoFishSetup, "together" | "open_hands" | "auto_lay">;

/** Rules with nothing left to a level. */
export type Spelled = Omit<HouseRules, "name">;

const { preset, together, open_hands, auto_lay } = USUAL_GO_FISH;

/** The name under which this device remembers its `Rules`. */
export const KEPT_RULES = "go-fish-rules";

export const USUAL_WAY: Way = { together, open_hands, auto_lay };

export const EXAMPLES = Object.fromEntries(LEVELS.map(({ name, example }) => [name, [...example]])) as Record<
  Level["name"],
  number[]
>;

export const levelNamed = (name: string): Level => LEVELS.find((level) => level.name === name) ?? LEVELS[0];

export const rulesOf = (name: Level["name"]): Rules => ({
  preset: name,
  sums: null,
  target: null,
  deck: null,
  max_set: null,
});

export const USUAL_RULES = rulesOf(levelNamed(preset).name);

/** House rules start from a level that limits nothing, so that `max_set` can be null. */
export const ownRules = ({ sums, target, deck, max_set }: Spelled): Rules => ({
  preset: "standard",
  sums,
  target,
  deck,
  max_set,
});

export function spelled(rules: Rules): Spelled {
  const level = levelNamed(rules.preset);
  return {
    sums: rules.sums ?? level.sums,
    target: rules.target ?? level.target,
    deck: { highest: (rules.deck ?? level).highest, copies: (rules.deck ?? level).copies },
    max_set: rules.max_set ?? level.max_set,
  };
}

export const lowestOf = (rules: Rules) => (rules.sums === "two-digit" ? 0 : levelNamed(rules.preset).lowest);

export const same = (one: Rules, other: Rules) =>
  lowestOf(one) === lowestOf(other) && JSON.stringify(spelled(one)) === JSON.stringify(spelled(other));

export const levelOf = (rules: Rules) => LEVELS.find((level) => same(rulesOf(level.name), rules));

export function goal({ target, max_set, sums }: { target: number; max_set: number | null; sums: string }): string {
  if (sums === "plus-minus") return t("gofish.levels.plusMinus", { target });
  if (sums === "two-digit") return t("gofish.levels.twoDigit", { target });
  return t(max_set === 2 ? "gofish.levels.pairsTo" : "gofish.levels.make", { target });
}

/** What the rules are called, such as "Pairs to 10". */
export const goalOf = (rules: Rules) =>
  levelOf(rules)?.name === "uno"
    ? t("gofish.levels.longGame", { target: spelled(rules).target })
    : goal(spelled(rules));

type OtherThanPairs = Exclude<Level["name"], `pairs-to-${number}`>;

export const skillOf = ({ name, target }: Level) =>
  name.startsWith("pairs-to-")
    ? t("gofish.levels.skills.pairs", { target })
    : t(`gofish.levels.skills.${name as OtherThanPairs}`);

export const setupOf = (players: Player[], rules: Rules, way: Way): GoFishSetup => ({
  ...USUAL_GO_FISH,
  players,
  ...rules,
  ...way,
});
