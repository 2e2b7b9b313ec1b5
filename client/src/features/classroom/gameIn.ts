import type { LeadView } from "../../backend/protocol";
import { gameOf } from "../../games/registry";

/** The classroom screens of the game that this class is playing. */
export const gameIn = (view: LeadView) => gameOf(view.setup.game).classroom;

export const stageOf = (view: LeadView) => gameIn(view).stageOf(view);
