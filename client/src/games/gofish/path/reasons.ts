import type { Proposal } from "../../../backend/protocol";
import { t } from "../../../messages";
import { goalOf, levelNamed, rulesOf } from "../levels";
import { writtenSum } from "../terms";

const MOST_FACTS = 3;

const called = (level: string) => goalOf(rulesOf(levelNamed(level).name));

/** Tells an adult why this level is next for the child of this name. */
export function reasonFor({ level, why, after, facts }: Proposal, name: string): string {
  const reason = t(`path.why.${why}`, { name, level: called(level), after: called(after ?? level) });
  if (!facts.length) return reason;
  return t("path.withFacts", { reason, facts: facts.slice(0, MOST_FACTS).map(writtenSum) });
}
