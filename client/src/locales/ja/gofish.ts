import type { Catalog } from "..";
import * as en from "../en/gofish";

export const goFish: Catalog["goFish"] = en.goFish;
export const players: Catalog["players"] = en.players;
