import type { Catalog } from "..";
import * as en from "../en/lab";

export const lab: Catalog["lab"] = en.lab;
