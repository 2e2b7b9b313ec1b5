/** What animals, teams and winners are called. */
import { lookUp, t } from "./current";

const MOST_WINNERS_NAMED = 3;

export const animalName = (animal: string) => lookUp(`animals.${animal}`) ?? animal;

export const teamLetter = (team: number) => String.fromCharCode(65 + team);

export const teamName = (team: number) => t("trading.team", { letter: teamLetter(team) });

export const whoWins = (names: string[]) =>
  names.length > MOST_WINNERS_NAMED ? t("common.tie") : t("common.winners", { names, count: names.length });
