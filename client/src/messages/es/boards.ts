import type { Catalog } from "..";

export const boards: Catalog["boards"] = {
  previous: "Palabra anterior",
  next: "Palabra siguiente",
  place: (at, of) => `${at} / ${of}`,
  hideWords: "Solo dibujos",
  listen: (words) => `Escuchar: ${words}`,
  otherWords: "Otras palabras",
  otherAnswers: "Otras respuestas",
  restWorthOne: "Las demás cartas",
  paused: "En pausa",
  team: "Equipo",
  round: (round) => `Ronda ${round}`,
  total: "Total",
  average: "Promedio",
};
