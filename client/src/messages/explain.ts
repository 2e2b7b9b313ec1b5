import type { Problem } from "../backend/protocol";
import { lookUp, t } from "./current";

/** Python's sentence for the problem, with each of its causes in its place. */
function clause({ reason, details, parts }: Problem): string | undefined {
  const causes = Object.entries(parts).map(([name, part]) => [name, clause(part) ?? t("refusals.unknown")]);
  return lookUp(`problems.${reason}`, { ...details, ...Object.fromEntries(causes) });
}

/**
 * Words a refusal, a warning or a note. refusals.json comes first, by code: it has the problems that only the client
 * makes, and those for which a child needs other words than the library's.
 */
export function explain(problem: Problem): string {
  const text = clause(problem);
  return (
    lookUp(`refusals.${problem.code}`, problem.details) ??
    (text ? t("common.sentence", { text }) : t("refusals.unknown"))
  );
}
