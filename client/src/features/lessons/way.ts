/** The ways to play a lesson, and which of them its page is open at. */
import { backend } from "../../backend";
import type { LessonSettings, RunSummary } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { gameOf } from "../../games/registry";
import type { useLesson } from "./useLesson";

export type Way = RunSummary["played_on"];

const WAYS: Way[] = ["paper", "link", "devices"];

export const WAY_ICONS = { paper: "print", link: "link", devices: "people" } as const;

export const waysFor = ({ game }: LessonSettings) =>
  WAYS.filter((way) => way !== "link" || gameOf(game).lesson.linkSteps);

export const keptWay = (lesson: string) => WAYS.find((way) => way === recall(`lesson-way.${lesson}`));

export const keepWay = (lesson: string, way: Way) => remember(`lesson-way.${lesson}`, way);

/** A class that leaves its room is told so on its tablets, since a room catches up with its run when asked for it. */
export async function editRun(
  change: ReturnType<typeof useLesson>["change"],
  run: RunSummary,
  fields: Record<string, unknown>,
) {
  const refused = await change({ kind: "edit-run", run: run.id, fields });
  const leaves = run.played_on === "devices" && "played_on" in fields && backend.abilities.classes;
  if (!refused && leaves && run.room) await backend.roomLesson(run.room).catch(() => null);
  return refused;
}
