import { recall } from "../../backend/remembered";

export const PAPER = "#/paper";

export const STEPS = {
  trading: ["class", "words", "dialogue", "deal", "trade", "scores", "results"],
  "go-fish": ["class", "rules", "demonstration", "play"],
} as const;

export type Game = keyof typeof STEPS;
export type Step = (typeof STEPS)[Game][number];

export const stepAddress = (game: Game, step: Step) => `${PAPER}/${game}/${step}`;

export const stepNamed = (game: Game, name: unknown) => (STEPS[game] as readonly Step[]).find((step) => step === name);

/** Where this browser left off, so that a closed tab comes back to it. */
export const lastStep = (game: Game): Step => stepNamed(game, recall(`paper.${game}`)) ?? "class";
