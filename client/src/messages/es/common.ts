import type * as en from "../en/common";
import { animals } from "./animals";
import { list } from "./grammar";

export const common: typeof en.common = {
  title: "Swapfish",
  tagline: "Juegos de cartas para sumar y hablar",
  animal: (animal) => animals[animal as keyof typeof animals] ?? animal,
  you: "Tú",
  home: "Inicio",
  play: "Jugar",
  playAgain: "Jugar otra vez",
  keepPlaying: "Seguir jugando",
  close: "Cerrar",
  done: "Listo",
  howToPlay: "Cómo se juega",
  credits: "Dibujos: Noto Emoji. Letra: Andika.",
  loading: "Preparando las cartas…",
  less: (what) => `${what}: menos`,
  more: (what) => `${what}: más`,
  on: "Sí",
  off: "No",
  youWin: "¡Ganaste!",
  winners: (names) =>
    names.length === 1 ? `¡Gana ${names[0]}!` : names.length > 3 ? "¡Empate!" : `¡Ganan ${list(names)}!`,
  winner: "Gana",
  results: "Resultados",
  language: "Idioma",
  voice: { again: "Repetir", mute: "Quitar el sonido", unmute: "Poner el sonido", sound: "Voz y sonidos" },

  menu: {
    title: "Para adultos",
    pace: "Velocidad",
    paces: { slow: "Lenta", normal: "Normal", quick: "Rápida" },
    finish: "Mantén presionado para terminar el juego",
    ring: "Mantén presionado para tocar la campana",
    keepHolding: "Sigue presionando hasta que se llene.",
    record: "Guardar el registro del juego",
  },

  trouble: {
    offline: "No hay conexión con Swapfish. Tu juego está guardado. Reintentando…",
    problem: (code, d) =>
      ({
        unreachable: "No hay conexión con Swapfish. Comprueba que siga en marcha.",
        "no-room": "Este juego no está aquí. Quizá se empezó en otro navegador.",
        "not-saved": "No se pudo guardar, así que nada cambió. ¿Está lleno el disco?",
        overtaken: "Este juego siguió en otra ventana.",
        damaged: "No se puede leer este juego guardado.",
        "later-format": "Este juego se guardó con un Swapfish más nuevo. Actualiza para abrirlo.",
        "deck-too-small": `${d.players} jugadores necesitan ${d.needed} cartas, y esta baraja solo tiene ${d.cards}. Usa más copias, cartas más altas o menos jugadores.`,
        "no-set": `Con esta baraja no se puede formar ${d.target}. Baja la meta, sube la carta más alta o permite más cartas por grupo.`,
      })[code],
  },

  signs: { plus: "+", equals: "=", times: "×", unknown: "?" },
};
