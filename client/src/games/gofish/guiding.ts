/** What a taught game says and gives away. The room decides how much help is due. */
import { t } from "../../messages";
import type { Turn } from "./useTurn";

/** Null where the usual prompt serves. */
export function guideWords({ guide, step, rules: { target }, terms, counted, wrong, outOfReach }: Turn): string | null {
  if (!guide || wrong || outOfReach) return null;
  const [card] = terms;
  const showing = guide.support === "show";
  if (step === "lay") return showing ? layingWords(guide.cards, terms, target) : null;
  if (card === undefined) return showing ? t("table.guide.card", { card: guide.cards[0] ?? 0, target }) : null;
  if (guide.support === "picture") return null;
  if (step === "count") return t("table.guide.count", { card, target });
  return showing ? t("table.guide.ask", { card, gap: counted.length, target }) : t("table.guide.choose", { card });
}

function layingWords([one = 0, other = 0]: number[], [first, second]: number[], target: number): string | null {
  if (first === undefined) return t("table.guide.pair", { one, other, target });
  if (first !== one && first !== other) return null;
  const partner = first === one ? other : one;
  if (second === undefined) return t("table.guide.partner", { other: partner });
  return second === partner ? t("table.guide.lay", { one: first, other: second, target }) : null;
}

/** The number to ask for, once a child who is being shown has counted it. */
export const answerShown = ({ guide, step, counted }: Turn) =>
  guide?.support === "show" && step !== "count" && counted.length > 0 ? counted.length : null;
