import type { LessonSettings, RunSummary } from "../../backend/protocol";
import { gameOf } from "../../games/registry";
import { language, t } from "../../messages";

export const lessonTitle = ({ name, game }: LessonSettings) => name || gameOf(game).planning.titleOf(game);

/** One from an earlier release may have no date. */
export function runTitle({ name, began }: RunSummary): string {
  const date = new Date(began).toLocaleDateString(language, { month: "short", day: "numeric" });
  return name || (began ? t("planning.classes.unnamed", { date }) : t("planning.classes.earlier"));
}
