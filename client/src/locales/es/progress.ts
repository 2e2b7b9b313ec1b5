import type { Catalog } from "..";
import * as en from "../en/progress";

export const progress: Catalog["progress"] = en.progress;
