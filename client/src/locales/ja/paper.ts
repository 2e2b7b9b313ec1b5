import type { Catalog } from "..";
import * as en from "../en/paper";

export const paper: Catalog["paper"] = en.paper;
