import type { LeadView, PupilRow } from "../../backend/protocol";

/** `dealt` is a game whose cards can be read, but which has not started. */
export type ClassStage = "gathering" | "dealt" | "playing" | "over";

export const presentIn = (view: LeadView) => view.pupils.filter(({ removed }) => !removed);

export const isOffline = (pupil: PupilRow) => !pupil.online && !pupil.removed && !pupil.player.bot;
