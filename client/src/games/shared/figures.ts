/** A forecast's figures in the reader's language. */

import type { Spread } from "../../backend/protocol";
import { language, t } from "../../messages";

export const percent = (share: number) => share.toLocaleString(language, { style: "percent" });
/** Word joiners keep it on one line. */
export const span = (low: number, high: number) =>
  low === high ? `${low}` : [low, t("lab.dash"), high].join("\u2060");

export const spread = ({ low, middle, high }: Spread) =>
  low === high ? `${middle}` : `${middle} (${span(low, high)})`;
