import * as en from "../en/common";

export const common: typeof en.common = en.common;
