import type { Catalog } from "..";
import * as en from "../en/classroom";

export const classroom: Catalog["classroom"] = en.classroom;
