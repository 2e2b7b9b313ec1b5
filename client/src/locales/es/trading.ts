import type { Catalog } from "..";
import * as en from "../en/trading";

export const trading: Catalog["trading"] = en.trading;
