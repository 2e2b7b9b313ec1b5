// Generated from the Python types by scripts/build. Do not edit.

export interface AskFor {
  seat: number;
  whom: number;
  value: number;
  aim: Array<number>;
  kind: "ask";
}

export interface LaySet {
  seat: number;
  terms: Array<number>;
  kind: "lay";
}

export interface WantHint {
  seat: number;
  aim: Array<number>;
  kind: "hint";
}

export interface Uncover {
  seat: number;
  kind: "uncover";
}

export interface StartTrading {
  kind: "start";
}

export interface GoUpTo {
  seat: number;
  partner: number;
  kind: "meet";
}

export interface SayWant {
  seat: number;
  word: string;
  kind: "want";
}

export interface SayReply {
  seat: number;
  reply: "ok" | "no-thanks" | "dont-have";
  kind: "answer";
}

export interface Agree {
  seat: number;
  kind: "confirm";
}

export interface WalkAway {
  seat: number;
  kind: "leave";
}

export interface Finish {
  kind: "finish";
}

export interface PlayAgain {
  kind: "again";
}

export interface SetPace {
  pace: "slow" | "normal" | "quick";
  kind: "pace";
}

export interface CommandRequest {
  id: string;
  command: AskFor | LaySet | WantHint | Uncover | StartTrading | GoUpTo | SayWant | SayReply | Agree | WalkAway | Finish | PlayAgain | SetPace;
}

export interface Problem {
  code: string;
  message: string;
  details: Record<string, number | string>;
}

export interface Help {
  ten_frames: boolean;
  aim_first: boolean;
  hints: boolean;
  auto_lay: boolean;
}

export interface Player {
  animal: string;
  bot: string | null;
  name: string;
  help: Help;
}

export interface GoFishRules {
  target: number;
  max_set: number | null;
  sums: string;
}

export interface Outcome {
  over: boolean;
  scores: Array<number>;
  winners: Array<number>;
}

export interface GoFishView {
  rules: GoFishRules;
  deck: Array<number>;
  seat: number | null;
  hand: Array<number>;
  hand_sizes: Array<number>;
  stock_size: number;
  sets: Array<Array<Array<number>>>;
  must_lay: Array<number>;
  turn: number | null;
  outcome: Outcome;
}

export interface Asked {
  seat: number;
  whom: number;
  value: number;
  caught: boolean;
  kind: "asked";
}

export interface Drew {
  seat: number;
  count: number;
  kind: "drew";
}

export interface Laid {
  seat: number;
  terms: Array<number>;
  kind: "laid";
}

export interface Skipped {
  seat: number;
  kind: "skipped";
}

export interface Ended {
  kind: "ended";
}

export interface SumHint {
  step: number;
  terms: Array<number>;
  answer: number | null;
}

export interface GoFishScreen {
  table: GoFishView;
  values: Array<number>;
  askable: Array<number>;
  task: "ask" | "lay" | "wait" | "pass";
  pass_to: number | null;
  waiting_for: number | null;
  events: Array<Asked | Drew | Laid | Skipped | Ended>;
  held: Array<number>;
  hands: Array<Array<number>> | null;
  together: boolean;
  hint: SumHint | null;
  kind: "go-fish";
}

export interface TradingRules {
  hand: number;
  multipliers: Record<string, number>;
}

export interface Line {
  seat: number;
  phrase: "want" | "ok" | "no-thanks" | "dont-have";
  word: string;
}

export interface Conversation {
  seats: Array<number>;
  lines: Array<Line>;
  confirmed: Array<number>;
}

export interface TradingView {
  rules: TradingRules;
  values: Record<string, number>;
  teams: Array<Array<number>>;
  seat: number | null;
  hand: Array<string>;
  conversation: Conversation | null;
  partners: Array<number | null>;
  over: boolean;
  final_hands: Array<Array<string>>;
}

export interface Word {
  word: string;
  spoken: string;
  picture: string | null;
  hint: string | null;
  copies: number | null;
}

export interface TalkView {
  partner: number;
  lines: Array<Line>;
  gives: Array<string>;
  gets: Array<string>;
  may_want: boolean;
  must_answer: boolean;
  may_confirm: boolean;
}

export interface Tally {
  cards: Array<string>;
  points: Array<number>;
  subtotal: number;
  alike: number;
  multiplier: number;
  score: number;
}

export interface TeamResult {
  seats: Array<number>;
  total: number;
  average: number;
  wins: boolean;
}

export interface Results {
  tallies: Array<Tally>;
  winners: Array<number>;
  teams: Array<TeamResult>;
}

export interface Met {
  seat: number;
  partner: number;
  kind: "met";
}

export interface Parted {
  seat: number;
  partner: number;
  kind: "parted";
}

export interface Swapped {
  seat: number;
  partner: number;
  count: number;
  kind: "swapped";
}

export interface Joined {
  seat: number;
  kind: "joined";
}

export interface TradingScreen {
  market: TradingView;
  words: Array<Word>;
  minutes: number;
  closes_at: number | null;
  talk: TalkView | null;
  results: Results | null;
  events: Array<Met | Parted | Swapped | Joined | Ended>;
  kind: "trading";
}

export interface RoomView {
  game: number;
  seats: Array<Player>;
  pace: "slow" | "normal" | "quick";
  beat: number;
  over: boolean;
  event_count: number;
  screen: GoFishScreen | TradingScreen;
}

export interface Update {
  version: number;
  clock: number;
  view: RoomView | null;
}

export interface CommandResponse {
  refusal: Problem | null;
  update: Update;
}

export interface Opening {
  code: string | null;
  refusal: Problem | null;
}

export interface Stacks {
  highest: number;
  copies: number;
}

export interface GoFishSetup {
  players: Array<Player>;
  preset: string;
  target: number | null;
  deck: Stacks | null;
  max_set: number | null;
  auto_lay: boolean;
  open_hands: boolean;
  together: boolean;
  rung: number;
  group: string | null;
  kind: "go-fish";
}

export interface Multiplier {
  alike: number;
  factor: number;
}

export interface TradingSetup {
  players: Array<Player>;
  minutes: number;
  hand: number;
  teams: number;
  pack: string;
  words: Array<Word> | null;
  copies: number;
  multipliers: Array<Multiplier>;
  kind: "trading";
}

export interface Unfinished {
  code: string;
  setup: GoFishSetup | TradingSetup;
}

export interface Deck {
  id: string;
  name: string;
  words: Array<Word>;
}

export interface Shelf {
  packs: Array<Deck>;
  decks: Array<Deck>;
}

export interface Layout {
  columns: Array<"word" | "hint" | "copies" | "spoken" | "skip">;
  header: boolean;
}

export interface Listing {
  sample: Array<Array<string>>;
  layout: Layout;
  words: Array<Word>;
  notes: Array<string>;
  title: string | null;
  sheets: Array<string>;
  sheet: string | null;
}

export interface PlannedWord {
  word: Word;
  value: number;
  leftover: number;
}

export interface PlanView {
  words: Array<PlannedWord>;
  left_out: Array<string>;
  hands: Array<Array<string>>;
  multipliers: Array<Multiplier>;
  warnings: Array<string>;
}

export interface Answer {
  refusal: Problem | null;
  listing: Listing | null;
  picture: string | null;
  deck: Deck | null;
  plan: PlanView | null;
}

export interface Pictured {
  picture: string;
  words: Array<string>;
}

export interface Lesson {
  words: Array<Word>;
  students: number;
  seed: number;
  hand: number;
  copies: number;
  multipliers: Array<Multiplier>;
}

export interface TradingKit {
  lesson: Lesson;
  title: string;
  paper: "a4" | "letter";
  ink: "color" | "line";
  parts: Array<"cards" | "flashcards" | "poster" | "phrases" | "scores" | "lesson">;
  dealt: boolean;
  backs: boolean;
}

export interface GoFishKit {
  preset: string;
  target: number | null;
  highest: number | null;
  copies: number | null;
  max_set: number | null;
  paper: "a4" | "letter";
  ink: "color" | "line";
  parts: Array<"cards" | "rules" | "sums">;
  backs: boolean;
}

export type Command = AskFor | LaySet | WantHint | Uncover | StartTrading | GoUpTo | SayWant | SayReply | Agree | WalkAway | Finish | PlayAgain | SetPace;

export type Setup = GoFishSetup | TradingSetup;

export type GoFishEvent = Asked | Drew | Laid | Skipped | Ended;

export type TradingEvent = Met | Parted | Swapped | Joined | Ended;

export interface Calls {
}

export const ANIMALS = {"fox": "fox", "otter": "otter", "frog": "frog", "rabbit": "rabbit-face", "panda": "panda", "duck": "duck", "turtle": "turtle", "cat": "cat-face", "dog": "dog-face", "bear": "bear", "lion": "lion", "penguin": "penguin", "koala": "koala", "pig": "pig-face", "owl": "owl", "tiger": "tiger-face", "monkey": "monkey-face", "mouse": "mouse-face", "cow": "cow-face", "unicorn": "unicorn", "raccoon": "raccoon", "hedgehog": "hedgehog", "elephant": "elephant", "whale": "spouting-whale", "giraffe": "giraffe", "zebra": "zebra", "horse": "horse-face", "sheep": "ewe", "chick": "front-facing-baby-chick", "dolphin": "dolphin", "octopus": "octopus", "crab": "crab", "butterfly": "butterfly", "bee": "honeybee", "ladybug": "lady-beetle", "snail": "snail", "flamingo": "flamingo", "parrot": "parrot", "swan": "swan", "eagle": "eagle", "rooster": "rooster", "shark": "shark", "seal": "seal", "jellyfish": "jellyfish", "crocodile": "crocodile", "snake": "snake", "dinosaur": "sauropod", "dragon": "dragon-face", "wolf": "wolf", "deer": "deer", "camel": "camel", "llama": "llama", "kangaroo": "kangaroo", "rhino": "rhinoceros", "chipmunk": "chipmunk", "hamster": "hamster", "bat": "bat", "peacock": "peacock", "goat": "goat", "beaver": "beaver", "lobster": "lobster", "leopard": "leopard", "squid": "squid", "caterpillar": "bug"} as const;

export const USUAL_HELP = {"ten_frames": false, "aim_first": false, "hints": true, "auto_lay": false} as const;

export const LIMITS = {"target": [3, 100], "highest": [1, 30], "copies": [1, 12], "minutes": [1, 60], "players": [2, 5]} as const;

export const PRESETS = {"rook": {"target": 15, "highest": 14, "copies": 4}, "standard": {"target": 10, "highest": 9, "copies": 4}, "uno": {"target": 10, "highest": 9, "copies": 8}} as const;

export const GO_FISH_BOTS = ["gentle", "steady", "sharp"] as const;

export const TRADING_BOTS = ["collector", "scorer"] as const;
