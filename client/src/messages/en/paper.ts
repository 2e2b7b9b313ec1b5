import type { GoFishRules } from "../../backend/protocol";
import { count, list } from "./grammar";

function setOf({ target, max_set, sums }: GoFishRules): string {
  const cards = max_set === null ? "cards" : max_set === 2 ? "2 cards" : `up to ${max_set} cards`;
  if (sums === "add") return `Lay down ${cards} that add up to ${target}.`;
  return `Add or subtract ${cards} to make ${target}.${sums === "two-digit" ? " Two cards can be one number." : ""}`;
}

export const paper = {
  title: "Play with real cards",
  about: "One screen for the whole class, and no pupil devices. Your lesson is saved as you go.",
  tradingAbout: "The words, the dialogue, the values, the clock and team scores",
  goFishAbout: "A standard, Uno or Rook deck, a demonstration and the clock",
  open: "Open the lesson",
  withTheseCards: "Teach with these cards",
  replaceQuestion: "A paper lesson is under way. Replace it? Its leftovers, scores and clock will be lost.",
  replace: "Replace it",
  teamsHold: (inTeams: number, pupils: number) => `The teams hold ${inTeams} pupils, but the class has ${pupils}.`,
  steps: {
    class: "Class",
    words: "Words",
    dialogue: "Dialogue",
    deal: "Deal",
    trade: "Trade",
    scores: "Scores",
    results: "Results",
    rules: "Rules",
    demonstration: "Demonstration",
    play: "Play",
  },
  onward: (step: string) => `Next: ${step}`,
  offline: "Can't reach Swapfish. Keep this page open: your changes will be saved when it answers.",
  afresh: "Start a new lesson",
  cancel: "Cancel",

  today: "Today's class",
  pupils: "Pupils",
  deck: "Your cards",
  box: "Check what is in the box",
  boxAbout: "Untick the words that you have no cards for, and correct the copies of the others.",
  copiesOf: (word: string) => `Copies of ${word}`,
  printedKit: "A printed kit may not have every word.",
  openItsPlan: "Teach from its plan",
  ownList: "Type your own list of words",
  handAndBonuses: "Hand size and multipliers",
  sortCards: "Sort the cards",
  useAll: "Use every word.",
  takeOut: (words: number) => `Take out every card of ${words === 1 ? "this word" : `these ${words} words`}:`,
  keepOnly: (words: number) => `Keep only these ${words} words:`,
  summary: (words: number, cards: number, spare: number) =>
    `That leaves ${count(words, "word")} and ${count(cards, "card")}, with ${spare} left over after the deal.`,
  fewSpare: "With so few left over, most words will be worth 1 point. Add words or copies if you can.",

  dealEach: (cards: number, hand: number) => `Shuffle all ${cards} cards, and deal ${hand} each.`,
  mend: "Three alike? Swap one of them for a different card from the leftovers.",
  mendWithNone: "Three alike? Swap one of them for a different card from a neighbor.",
  thenTap: "Then tap in the leftovers. Each adds 1 point to its word.",
  late: (hand: number) => `A late pupil takes ${hand} of the leftovers, with no three alike. The values do not change.`,
  tapLeftovers: "Tap each card that is left over",
  leftOf: (word: string, left: number) => `${word}: ${left} left over. Add one`,
  counted: (counted: number, spare: number) => `${counted} of ${spare} tapped in`,
  tooMany: "That is more than expected. Is someone absent, or short of a card?",
  unbalanced:
    "With these values, a full hand does not beat one each of the dearest. Deal again, or raise its multiplier.",
  uncounted: "Tap in the leftovers first",

  start: "Start the clock",
  pause: "Pause",
  resume: "Resume",
  addMinute: "+1 minute",
  ring: "Ring the bell",
  ringNow: "Stop the clock and ring now?",
  resetClock: "Reset the clock",

  addUp: "Add up your cards.",
  checkHand: "To check a hand, tap its cards above.",
  putBack: (word: string) => `Remove ${word}`,
  tooManyAlike: (word: string, copies: number) => `The deck has only ${copies} of “${word}”.`,
  teamTotals: "Team totals",
  teamSize: "Pupils",
  round: "Round",
  totalOf: (team: string) => `${team}: total`,
  pupilsOf: (team: string) => `${team}: pupils`,
  wholeNumber: (least: number, most: number) => `Not saved. Type a number from ${least} to ${most}.`,
  byAverage: "Teams of different sizes are ranked by their average.",
  noTotals: "Team totals that you type under Scores will show here.",
  nextRound: "Next round",
  nextClass: "Next class",
  clearScores: "Clear this class's scores?",

  boxes: { standard: "Standard", uno: "Uno", rook: "Rook" } as Record<string, string>,
  faces: { joker: "Jokers", action: "Skip, Reverse, +2", wild: "Wilds", bird: "The bird" } as Record<string, string>,
  tables: (tables: number, fewest: number, most: number, decks: number) =>
    `${count(tables, "table")} of ${fewest === most ? most : `${fewest} or ${most}`}, with ${count(decks, "deck")} for each.`,
  takeOutCards: "Take out",
  keepCards: (cards: number) => `Keep these ${cards} cards`,
  lacking: (values: number[]) =>
    `This deck has no ${list(values.map(String))}, so some sums cannot be made. Play without, choose another deck, or print cards.`,
  shorter: (wanted: number) => `On a screen this level has ${wanted} cards. With fewer, a game is shorter.`,
  goFishRules: (rules: GoFishRules, together: boolean) => [
    `Deal 6 cards each. ${setOf(rules)}`,
    "On your turn, ask one player for any number.",
    "If they have it, take one card and go again.",
    "If not: “Go fish!” Draw one. No cards left? Draw two.",
    together ? "Work together. Can you use up every card?" : "The most sets wins.",
  ],
};
