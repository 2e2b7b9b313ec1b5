import type { Catalog } from "..";

const games = (count: number) => (count === 1 ? "1 partida" : `${count} partidas`);

export const lab: Catalog["lab"] = {
  title: "Antes de la clase",
  button: "Probar estas reglas",
  offer: "Los bots juegan muchas veces con estas reglas, para que sepas qué esperar.",
  trying: "Los bots están jugando…",
  changed: "Has cambiado las reglas desde estas cifras. Prueba otra vez para comparar.",
  latest: "Ahora",
  before: "Antes",
  dash: "–",
  ranges: "Ocho de cada diez quedan en el intervalo entre paréntesis.",
  trading: {
    minutes: "Minutos de intercambio",
    lively: "Minutos hasta que apenas hay cambios",
    atLeast: (minutes) => `${minutes} o más`,
    swaps: "Cambios por estudiante",
    idle: "Estudiantes que nunca cambian",
    bonus: "Estudiantes con bono",
    scores: "Puntuación típica",
    winner: "Puntuación ganadora",
    bars: "Estudiantes por puntuación",
    basis: (count, seconds) =>
      `Según ${games(count)} de bots que hablan con alguien cada ${seconds} segundos y solo cambian si ganan los dos. ` +
      "Los niños que hacen favores cambiarán más.",
  },
  goFish: {
    minutes: "Minutos por partida",
    asks: "Peticiones por partida",
    catches: "Cartas entregadas",
    scores: "Grupos por jugador",
    gap: "Grupos entre el primero y el último",
    bars: "Jugadores por número de grupos",
    basis: (count, seconds) =>
      `Según ${games(count)} de bots que piden una carta que necesitan y no recuerdan nada, a ${seconds} segundos por jugada.`,
    unfinished: (count) => `Hubo que detener ${games(count)} por durar demasiado.`,
  },
};
