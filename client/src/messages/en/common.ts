import { animals } from "./animals";
import { list } from "./grammar";

type Details = Record<string, number | string>;

export const common = {
  title: "Swapfish",
  tagline: "Card games for counting and talking",
  animal: (animal: string) => animals[animal as keyof typeof animals] ?? animal,
  you: "You",
  home: "Home",
  play: "Play",
  playAgain: "Play again",
  keepPlaying: "Keep playing",
  close: "Close",
  done: "Done",
  howToPlay: "How to play",
  credits: "Pictures: Noto Emoji. Letters: Andika.",
  loading: "Getting the cards…",
  less: (what: string) => `${what}: less`,
  more: (what: string) => `${what}: more`,
  on: "On",
  off: "Off",
  youWin: "You win!",
  winners: (names: string[]) =>
    names.length === 1 ? `${names[0]} wins!` : names.length > 3 ? "It's a tie!" : `${list(names)} win!`,
  winner: "Winner",
  results: "Results",
  language: "Language",
  voice: { again: "Say it again", mute: "Turn the sound off", unmute: "Turn the sound on", sound: "Speech and sounds" },

  menu: {
    title: "For grown-ups",
    pace: "Speed",
    paces: { slow: "Slow", normal: "Normal", quick: "Quick" },
    finish: "Hold to finish the game",
    ring: "Hold to ring the bell",
    keepHolding: "Keep holding until it fills up.",
    record: "Save this game's record",
  },

  trouble: {
    offline: "Can't reach Swapfish. Your game is saved. Trying again…",
    problem: (code: string, d: Details): string | undefined =>
      ({
        unreachable: "Can't reach Swapfish. Check that it is still running.",
        "no-room": "This game is not here. It may have been started in another browser.",
        "not-saved": "That could not be saved, so nothing has changed. Is the disk full?",
        overtaken: "This game moved on in another window.",
        damaged: "This saved game cannot be read.",
        "later-format": "This game was saved by a newer Swapfish. Upgrade to open it.",
        "deck-too-small": `${d.players} players need ${d.needed} cards, and this deck has only ${d.cards}. Use more copies, higher cards or fewer players.`,
        "no-set": `No set in this deck makes ${d.target}. Lower the target, raise the highest card, or allow more cards in a set.`,
      })[code],
  },

  signs: { plus: "+", equals: "=", times: "×", unknown: "?" },
};
