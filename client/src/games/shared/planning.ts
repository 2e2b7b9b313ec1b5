/** A game's part of the pages on which a lesson is made and prepared. */
import type { VNode } from "preact";
import { backend } from "../../backend";
import { announceChange } from "../../backend/changes";
import type {
  LessonChange,
  LessonSettings,
  LessonView,
  NewLesson,
  PrintOptions,
  Shared,
  Word,
} from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { lessonPage } from "../../ui/addresses";

export type AnySettings = LessonSettings["game"];
export type AnyPlan = LessonView["plan"];
export type KitPart = PrintOptions["parts"][number];

export interface PlanningScreens<Settings extends AnySettings = AnySettings, Plan extends AnyPlan = AnyPlan> {
  /** What a lesson with no name goes by. */
  titleOf(game: Settings): string;
  /** A few of its cards, for the list of lessons. */
  Face(props: { game: Settings; sample: Word[] }): VNode;
  /** The one choice that a new lesson needs. */
  Start(): VNode;
  /** The cards as they will print, what is in the box, and the way to change them. */
  Cards(props: PlanningProps<Settings, Plan>): VNode;
  /** All that has a good default. */
  Settings(props: PlanningProps<Settings, Plan>): VNode;
  /** The kit's parts: those that are ticked at first, and the rest. */
  parts: { usual: KitPart[]; more: KitPart[] };
  /** Whether the box lacks cards that the lesson now needs. */
  lacksCards(plan: Plan): boolean;
  /** Whether it is played with bought cards. */
  needsNoCards?(plan: Plan): boolean;
  /** What a pupil's own link to the lesson holds. */
  forPupils(lesson: { settings: LessonSettings; title: string; game: Settings; plan: Plan }): Shared;
  /** What a copy changes, so that editing it leaves the original alone. */
  ownCopy?(game: Settings): Partial<Settings>;
}

export interface PlanningProps<Settings, Plan> {
  view: LessonView;
  game: Settings;
  plan: Plan;
  /** Each of these resolves once it is saved, or to why it was refused. */
  edit(settings: Partial<LessonSettings>): Promise<unknown>;
  editGame(game: Partial<Settings>): Promise<unknown>;
  change(change: LessonChange): Promise<unknown>;
}

/** Makes a lesson, and goes to its page. */
export async function openNewLesson(lesson: Pick<NewLesson, "kind"> & Partial<NewLesson>, { replace = false } = {}) {
  const { id } = await backend.call("new-lesson", { id: randomId(), copy_of: null, settings: {}, game: {}, ...lesson });
  announceChange();
  if (replace) location.replace(lessonPage(id));
  else location.assign(lessonPage(id));
}
