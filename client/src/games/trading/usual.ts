import type { TradingSetup } from "../../backend/protocol";
import { USUAL_COPIES } from "./decks";

export const USUAL_SETUP: TradingSetup = {
  kind: "trading",
  players: [],
  minutes: 3,
  hand: 4,
  teams: 0,
  pack: "food",
  words: null,
  copies: USUAL_COPIES,
  multipliers: [],
  coach: false,
  group: null,
};
