import type { Catalog } from "..";
import * as en from "../en/site";

export const site: Catalog["site"] = en.site;
