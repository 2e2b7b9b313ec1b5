import type { GoFishRules } from "../../backend/protocol";
import type { Catalog } from "..";
import { count, list } from "./grammar";

function setOf({ target, max_set, sums }: GoFishRules): string {
  const cards = max_set === null ? "cartas" : max_set === 2 ? "2 cartas" : `hasta ${max_set} cartas`;
  if (sums === "add") return `Baja ${cards} que sumen ${target}.`;
  return `Suma o resta ${cards} para formar ${target}.${sums === "two-digit" ? " Dos cartas pueden ser un número." : ""}`;
}

export const paper: Catalog["paper"] = {
  title: "Jugar con cartas de papel",
  about: "Una pantalla para toda la clase, sin dispositivos para los estudiantes. La lección se guarda sola.",
  tradingAbout: "Las palabras, el diálogo, los valores, el reloj y los puntos por equipo",
  goFishAbout: "Una baraja inglesa, de Uno o de Rook, una demostración y el reloj",
  open: "Abrir la lección",
  withTheseCards: "Dar la clase con estas cartas",
  replaceQuestion: "Hay una clase en papel en curso. ¿Reemplazarla? Se perderán sus sobrantes, sus puntos y su reloj.",
  replace: "Reemplazarla",
  teamsHold: (inTeams, pupils) => `Los equipos suman ${inTeams} alumnos, pero la clase tiene ${pupils}.`,
  steps: {
    class: "Clase",
    words: "Palabras",
    dialogue: "Diálogo",
    deal: "Repartir",
    trade: "Cambiar",
    scores: "Puntos",
    results: "Resultados",
    rules: "Reglas",
    demonstration: "Demostración",
    play: "Jugar",
  },
  onward: (step) => `Sigue: ${step}`,
  offline: "No hay conexión con Swapfish. Deja esta página abierta: los cambios se guardarán cuando responda.",
  afresh: "Empezar otra lección",
  cancel: "Cancelar",

  today: "La clase de hoy",
  pupils: "Estudiantes",
  deck: "Tus cartas",
  box: "Revisar lo que hay en la caja",
  boxAbout: "Desmarca las palabras de las que no tienes cartas, y corrige las copias de las demás.",
  copiesOf: (word) => `Copias de ${word}`,
  printedKit: "Puede que un kit impreso no traiga todas las palabras.",
  openItsPlan: "Dar la clase desde su reparto",
  ownList: "Escribir tu propia lista",
  handAndBonuses: "Cartas por mano y multiplicadores",
  sortCards: "Prepara las cartas",
  useAll: "Usa todas las palabras.",
  takeOut: (words) => `Saca todas las cartas de ${words === 1 ? "esta palabra" : `estas ${words} palabras`}:`,
  keepOnly: (words) => `Deja solo estas ${words} palabras:`,
  summary: (words, cards, spare) =>
    `Quedan ${count(words, "palabra")} y ${count(cards, "carta")}. Al repartir ${spare === 1 ? "sobra" : "sobran"} ${spare}.`,
  fewSpare: "Sobran tan pocas que casi todas las palabras valdrán 1 punto. Si puedes, agrega palabras o copias.",

  dealEach: (cards, hand) => `Baraja las ${cards} cartas y reparte ${hand} a cada uno.`,
  mend: "¿Tres iguales? Cambia una por otra distinta de las que sobran.",
  mendWithNone: "¿Tres iguales? Cambia una por otra distinta de un compañero.",
  thenTap: "Luego toca las que sobran. Cada una suma 1 punto a su palabra.",
  late: (hand) => `Quien llegue tarde toma ${hand} de las que sobran, sin tres iguales. Los valores no cambian.`,
  tapLeftovers: "Toca cada carta que sobró",
  leftOf: (word, left) => `${word}: ${left === 1 ? "sobra" : "sobran"} ${left}. Agregar una`,
  counted: (counted, spare) => `Llevas ${counted} de ${spare}`,
  tooMany: "Son más de las previstas. ¿Falta alguien, o a alguien le falta una carta?",
  unbalanced:
    "Con estos valores, una mano completa no supera a las cartas más caras. Reparte de nuevo o sube su multiplicador.",
  uncounted: "Primero toca las que sobran",

  start: "Iniciar el reloj",
  pause: "Pausa",
  resume: "Seguir",
  addMinute: "+1 minuto",
  ring: "Tocar la campana",
  ringNow: "¿Parar el reloj y tocar ya?",
  resetClock: "Reiniciar el reloj",

  addUp: "Suma tus cartas.",
  checkHand: "Para revisar una mano, toca sus cartas arriba.",
  putBack: (word) => `Quitar ${word}`,
  tooManyAlike: (word, copies) => `La baraja solo tiene ${copies} de «${word}».`,
  teamTotals: "Totales por equipo",
  teamSize: "Son",
  round: "Ronda",
  totalOf: (team) => `${team}: total`,
  pupilsOf: (team) => `${team}: estudiantes`,
  wholeNumber: (least, most) => `No se guardó. Escribe un número de ${least} a ${most}.`,
  byAverage: "Los equipos de distinto tamaño se ordenan por su promedio.",
  noTotals: "Aquí aparecerán los totales que escribas en Puntos.",
  nextRound: "Otra ronda",
  nextClass: "Otra clase",
  clearScores: "¿Borrar los puntos de esta clase?",

  boxes: { standard: "Inglesa", uno: "Uno", rook: "Rook" },
  faces: { joker: "Comodines", action: "Salto, Reversa, +2", wild: "Comodines", bird: "El pájaro" },
  tables: (tables, fewest, most, decks) =>
    `${count(tables, "mesa")} de ${fewest === most ? most : `${fewest} o ${most}`}, con ${count(decks, "baraja")} por mesa.`,
  takeOutCards: "Saca",
  keepCards: (cards) => `Deja estas ${cards} cartas`,
  lacking: (values) =>
    `A esta baraja le ${values.length === 1 ? "falta" : "faltan"} ${list(values.map(String))}, así que algunas sumas no saldrán. Juega así, elige otra baraja o imprime las cartas.`,
  shorter: (wanted) => `En pantalla este nivel tiene ${wanted} cartas. Con menos, la partida es más corta.`,
  goFishRules: (rules, together) => [
    `Reparte 6 cartas a cada uno. ${setOf(rules)}`,
    "En tu turno, pide cualquier número a un jugador.",
    "Si lo tiene, te da una carta y vuelves a pedir.",
    "Si no: «¡A pescar!». Roba una. ¿Sin cartas? Roba dos.",
    together ? "Jueguen en equipo. ¿Pueden usar todas las cartas?" : "Gana quien forme más grupos.",
  ],
};
