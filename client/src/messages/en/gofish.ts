import { article, count, spelled } from "./grammar";

export const players = {
  title: "Players",
  add: "Add a player",
  change: (name: string, role: string) => `${name}, ${role}. Change`,
  tip: "Tap an animal to choose who plays, and their help.",
  who: "Who is playing?",
  pickAnimal: "Pick an animal",
  remove: "Take out",
  roles: {
    person: ["Person", "Passes this device"],
    matching: ["Matching", "A bot that keeps up with you"],
    gentle: ["Gentle", "A bot that often loses"],
    steady: ["Steady", "A bot that forgets"],
    sharp: ["Sharp", "A bot that remembers"],
    expert: ["Expert", "A bot that plans ahead"],
  } as Record<string, [string, string]>,
};

const levels = {
  title: "Game",
  all: "All games",
  pairsTo: (target: number) => `Pairs to ${target}`,
  make: (target: number) => `Make ${target}`,
  longGame: (target: number) => `Big deck to ${target}`,
  plusMinus: (target: number) => `Plus or minus to ${target}`,
  twoDigit: (target: number) => `Two digits to ${target}`,
  standards: (codes: readonly string[]) => `Common Core ${codes.join(", ")}`,
  skills: {
    "pairs-to-5": "Pairs that make 5",
    "pairs-to-10": "Pairs that make 10",
    standard: "Two or more numbers that make 10",
    uno: "Two or more numbers that make 10, in a longer game",
    rook: "Adding past 10, and finding the missing number",
    "pairs-to-20": "Pairs that make 20",
    "plus-minus-10": "Adding and subtracting to 10",
    "plus-minus": "Adding and subtracting to 15",
    "two-digit": "Place value, and adding and subtracting within 100",
  },
};

const house = {
  title: "Your own rules",
  sums: "Sums",
  kinds: { add: "Add", "plus-minus": "Plus or minus", "two-digit": "Two digits" },
  target: "Target",
  highest: "Highest card",
  copies: "Copies of each",
  size: "Most cards in a set",
  anySize: "Any",
  about: (lowest: number, highest: number, copies: number, size: number | null) =>
    `Cards ${lowest} to ${highest}, ${copies} of each${size ? `, up to ${size} in a set` : ""}`,
  name: "Name, to keep these rules",
  keep: "Keep",
  replace: "Replace",
  forget: (name: string) => `Hold to delete ${name}`,
};

const ways = {
  title: "Way to play",
  together: ["Together", "Everyone fills one pond"],
  open_hands: ["Open hands", "Everyone sees every card"],
  auto_lay: ["Lay sets for us", "Only the asking is left"],
};

const help = {
  title: "Help with sums",
  ten_frames: ["Ten-frames", "Dots to count on each card"],
  aim_first: ["Aim first", "See 7 + ? = 10 before asking"],
  hints: ["Hints", "On request, or after two wrong tries"],
  auto_lay: ["Lay sets for me", "Only the asking is left"],
};

/** Sums as they are read aloud. `left` is all that comes before the equals sign. */
const aloud = {
  plus: "plus",
  minus: "minus",
  what: "what",
  makes: (left: string, total: number) => `${left} makes ${total}`,
  needs: (left: string, target: number) => `${left} makes ${target}?`,
  again: (sum: string, question: string) => `${sum}. So, ${question}`,
  check: (left: string, target: number) => `Does ${left} make ${target}?`,
};

const hint = {
  want: "Hint",
  look: (term: number) => `Look at your ${term}.`,
  count: "Count the empty places.",
  countOver: "Count the dots that are too many.",
  jump: "How long is the jump?",
  askFor: (value: number) => `Try asking for ${article(value)} ${value}.`,
};

export const goFish = {
  name: "Addition Go Fish",
  blurb: "Ask for cards. Make the number!",
  levels,
  house,
  ways,
  help,
  aloud,
  hint,
  ready: (game: string) => `${game}. Tap the big button to play!`,
  stock: (cards: number) => `${count(cards, "card")} in the pond`,
  cards: (cards: number) => count(cards, "card"),
  sets: (sets: number) => count(sets, "set"),
  setsOf: (name: string) => `${name}'s sets`,
  ourSets: "Our sets",
  handOf: (name: string) => `${name}'s cards`,
  yourHand: "Your cards",
  aim: (target: number) => `Tap a card. What does it need to make ${target}?`,
  justAsk: "Just ask",
  whom: "Who will you ask?",
  what: "Which number will you ask for?",
  askPlayer: (name: string) => `Ask ${name}`,
  askBlank: (name: string) => `${name}, do you have…`,
  askFor: (value: number) => `Ask for ${article(value)} ${value}`,
  askAnyway: (value: number) => `Ask for ${article(value)} ${value} anyway`,
  ask: (name: string, value: number) => `${name}, do you have ${article(value)} ${value}?`,
  here: "Yes! Here you are.",
  goFish: "Go fish!",
  noFish: "No, sorry!",
  drawsTwo: "No cards left. Time to fish!",
  youGot: (cards: number[]) => `New in your hand: ${cards.join(", ")}.`,
  said: (name: string, words: string) => `${name}: ${words}`,
  skipped: (name: string) => `${name} sits this turn out.`,
  thinking: "Hmm…",
  waitingFor: (name: string) => `${name} is thinking…`,
  look: (target: number) => `Find cards that make ${target}!`,
  lookPair: (target: number) => `Find two cards that make ${target}!`,
  add: "Plus",
  subtract: "Minus",
  lay: "Lay these cards",
  tooFew: (sum: string, gap: number) => `${sum}, ${spelled(gap)} more to go`,
  tooMany: (sum: string, gap: number) => `${sum}, ${spelled(gap)} too many`,
  loneZero: "A zero goes after another card, as in 30.",
  passTo: (name: string) => `Pass to ${name}`,
  noPeeking: "No peeking, everyone else!",
  iAm: (name: string) => `I'm ${name}`,
  youMade: (sets: number) => `You made ${count(sets, "set")}. Well done!`,
  weMade: (sets: number) => `Together you made ${count(sets, "set")}!`,
  leftOver: (cards: number) => (cards ? `${count(cards, "card")} left over.` : "No card left over!"),
  goodGame: "Thanks for playing!",
  rules: (target: number, sums = "add", together = false) => [
    "On your turn, ask someone for any number. If they have it, you get it and go again.",
    "If they don't, go fish: take a card from the pond.",
    {
      "plus-minus": `When adding or subtracting some of your cards makes ${target}, lay them down. That is a set.`,
      "two-digit": `When your cards make ${target}, lay them down. Tap 4 then 7 for 47, and + or − between numbers.`,
    }[sums] ?? `When some of your cards add up to ${target}, lay them down. That is a set.`,
    together
      ? "All the sets go in one pond. Try to leave no card over."
      : "When no more sets can be made, whoever has the most wins.",
  ],
};
