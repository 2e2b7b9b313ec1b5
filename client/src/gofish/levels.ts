import { t } from "../locales";
import { type GoFishSetup, PRESETS } from "../net/protocol";

export interface Level {
  preset: keyof typeof PRESETS;
  maxSet: number | null;
  example: number[];
  name: (target: number) => string;
}

export const PAIRS: Level = { preset: "standard", maxSet: 2, example: [7, 3], name: t.goFish.pairsTo };

export const LEVELS: Level[] = [
  PAIRS,
  { preset: "standard", maxSet: null, example: [5, 3, 2], name: t.goFish.make },
  { preset: "rook", maxSet: null, example: [9, 4, 2], name: t.goFish.make },
  { preset: "uno", maxSet: null, example: [4, 5, 1], name: t.goFish.longGame },
];

export const goal = (target: number, maxSet: number | null) =>
  (maxSet === 2 ? t.goFish.pairsTo : t.goFish.make)(target);

export const goalOf = (setup: GoFishSetup) =>
  goal(setup.target ?? PRESETS[setup.preset as Level["preset"]].target, setup.max_set);
