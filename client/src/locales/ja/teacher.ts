import type { Catalog } from "..";
import * as en from "../en/teacher";

export const teacher: Catalog["teacher"] = en.teacher;
