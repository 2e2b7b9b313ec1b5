/** Whether a lesson's page is open at paper or at devices. */
import type { RunSummary } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";

export const WAYS = ["paper", "devices"] as const;

export const keptWay = (lesson: string) => WAYS.find((way) => way === recall(`lesson-way.${lesson}`));

export const keepWay = (lesson: string, way: RunSummary["played_on"]) => remember(`lesson-way.${lesson}`, way);
