import type { LessonSettings, RunSummary } from "../../backend/protocol";
import { gameOf } from "../../games/registry";
import { language, t } from "../../messages";

export const lessonTitle = ({ name, game }: LessonSettings) => name || gameOf(game).planning.titleOf(game);

export const runTitle = ({ name, began }: RunSummary) =>
  name ||
  t("planning.classes.unnamed", {
    date: new Date(began).toLocaleDateString(language, { month: "short", day: "numeric" }),
  });
