// Generated from the Python types by scripts/build. Do not edit.

export interface CommandRequest {
  id: string;
  command: AskFor | LaySet | WantHint | Uncover | Proceed | ChangeHelp | GoUpTo | Greet | SayWant | SayReply | Agree | WalkAway | Start | Finish | PlayAgain | SetPace | Enter | Gather | StepOut | Rename | UseTicket | Attend | SetHelp | MovePupil | SetTable | FormTables | Deal | AddTime | Freeze | Lock | Show | Configure | Invite | Dismiss | NextRoomClass;
  accept: string | null;
}

export interface AskFor {
  seat: number;
  whom: number;
  value: number;
  aim: Array<number>;
  sign: "plus" | "minus" | null;
  hands_on: boolean;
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

export interface Proceed {
  seat: number;
  kind: "proceed";
}

export interface ChangeHelp {
  seat: number;
  help: Help;
  kind: "change-help";
}

export interface Help {
  ten_frames: boolean;
  aim_first: boolean;
  hints: boolean;
  auto_lay: boolean;
}

export interface GoUpTo {
  seat: number;
  partner: number;
  kind: "meet";
}

export interface Greet {
  seat: number;
  badge: Array<string>;
  kind: "greet";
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

export interface Start {
  kind: "start";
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

export interface Enter {
  animal: string;
  name: string;
  kind: "enter";
}

export interface Gather {
  animals: Array<string>;
  level: string | null;
  taught: boolean;
  kind: "gather";
}

export interface StepOut {
  pupil: number;
  kind: "step-out";
}

export interface Rename {
  pupil: number;
  name: string;
  kind: "rename";
}

export interface UseTicket {
  ticket: string;
  kind: "use-ticket";
}

export interface Attend {
  pupil: number;
  action: "remove" | "readmit" | "release" | "seat-bot" | "give-back" | "skip";
  kind: "attend";
}

export interface SetHelp {
  pupil: number;
  help: Help;
  kind: "set-help";
}

export interface MovePupil {
  pupil: number;
  to: number;
  kind: "move-pupil";
}

export interface SetTable {
  table: number;
  bots: number;
  rules: GoFishSetup | null;
  kind: "set-table";
}

export interface GoFishSetup {
  players: Array<Player>;
  group: string | null;
  preset: string;
  target: number | null;
  deck: Stacks | null;
  max_set: number | null;
  auto_lay: boolean;
  open_hands: boolean;
  together: boolean;
  rung: number;
  sums: "add" | "plus-minus" | "two-digit" | null;
  cards: Array<number> | null;
  taught: boolean;
  kind: "go-fish";
}

export interface Player {
  animal: string;
  bot: string | null;
  name: string;
  help: Help;
}

export interface Stacks {
  highest: number;
  copies: number;
}

export interface FormTables {
  kind: "form-tables";
}

export interface Deal {
  table: number | null;
  kind: "deal";
}

export interface AddTime {
  seconds: number;
  kind: "add-time";
}

export interface Freeze {
  on: boolean;
  moved_to: "paper" | "link" | null;
  kind: "freeze";
}

export interface Lock {
  on: boolean;
  kind: "lock";
}

export interface Show {
  slide: "game" | "join" | "words" | "dialogue" | "demo" | "ways";
  kind: "show";
}

export interface Configure {
  setup: ClassSetup;
  kind: "configure";
}

export interface ClassSetup {
  game: GoFishSetup | TradingSetup;
  table_size: number;
  traders: number;
  help: Help;
  family: boolean;
  animals: Array<string>;
  reference: string | null;
  center: boolean;
  kind: "class";
}

export interface TradingSetup {
  players: Array<Player>;
  group: string | null;
  minutes: number;
  hand: number;
  teams: number;
  pack: string;
  words: Array<Word> | null;
  copies: number | null;
  multipliers: Array<Multiplier>;
  coach: boolean;
  planned: Planned | null;
  dialogue: Dialogue | null;
  kind: "trading";
}

export interface Word {
  word: string;
  spoken: string;
  picture: string | null;
  hint: string | null;
  copies: number | null;
  forms: WordForms | null;
}

export interface WordForms {
  thing: string;
  liked: string;
  place: string;
  role: string;
}

export interface Multiplier {
  alike: number;
  factor: number;
}

export interface Planned {
  seed: number;
  every_word: boolean;
  fixed_copies: boolean;
  held: number;
  in_play: Array<string>;
}

export interface Dialogue {
  name: "i-want" | "please" | "do-you-have" | "id-like" | "i-like" | "want-to-go" | "want-to-be";
  edited: DialogueLines | null;
}

export interface DialogueLines {
  form: "spoken" | "thing" | "liked" | "place" | "role" | "word";
  opener: string;
  request: string;
  give: string;
  keep: string;
  lack: string;
}

export interface Invite {
  ticket: string;
  duty: "teacher" | "projector";
  kind: "invite";
}

export interface Dismiss {
  kind: "dismiss";
}

export interface NextRoomClass {
  group: string | null;
  animals: Array<string>;
  reference: string | null;
  kind: "next-class";
}

export interface CommandResponse {
  refusal: Problem | null;
  update: Update;
}

export interface Problem {
  code: string;
  message: string;
  details: Record<string, number | string>;
  reason: string;
  parts: Record<string, Problem>;
}

export interface Update {
  version: number;
  clock: number;
  view: RoomView;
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

export interface GoFishScreen {
  table: GoFishView;
  unseated: Array<UnseatedPlayer>;
  values: Array<number>;
  askable: Array<number>;
  task: "ask" | "lay" | "wait" | "pass" | "fish" | "answer";
  pass_to: number | null;
  waiting_for: number | null;
  events: Array<Asked | Drew | Laid | Skipped | Ended>;
  held: Array<number>;
  hands: Array<Array<number>> | null;
  together: boolean;
  hint: SumHint | null;
  rung: number | null;
  pause: Pause | null;
  time_share: number;
  taught: boolean;
  guide: Guide | null;
  kind: "go-fish";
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

export interface UnseatedPlayer {
  player: Player;
  sets: Array<Array<number>>;
  wins: boolean;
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
  strategy: "count-on" | "count-back" | "double" | "near-double" | "make-ten" | null;
}

export interface Pause {
  action: "fish" | "answer";
  seat: number;
  asker: number | null;
  whom: number | null;
  value: number | null;
}

export interface Guide {
  support: "show" | "count" | "picture";
  cards: Array<number>;
}

export interface TradingScreen {
  market: TradingView;
  words: Array<Word>;
  script: Script;
  minutes: number;
  closes_at: number | null;
  talk: TalkView | null;
  results: Results | null;
  events: Array<Met | Parted | Swapped | Joined | Ended>;
  in_class: boolean;
  badge: Array<string> | null;
  advice: Advice | null;
  kind: "trading";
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
  rounds_left: number | null;
}

export interface TradingRules {
  hand: number;
  multipliers: Record<string, number>;
}

export interface Conversation {
  seats: Array<number>;
  lines: Array<Line>;
  confirmed: Array<number>;
}

export interface Line {
  seat: number;
  phrase: "want" | "ok" | "no-thanks" | "dont-have";
  word: string;
}

export interface Script {
  name: "i-want" | "please" | "do-you-have" | "id-like" | "i-like" | "want-to-go" | "want-to-be";
  lines: DialogueLines;
  filled: FilledLines;
}

export interface FilledLines {
  request: Record<string, string>;
  give: Record<string, string>;
  keep: Record<string, string>;
  lack: Record<string, string>;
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

export interface Results {
  tallies: Array<Tally>;
  winners: Array<number>;
  teams: Array<TeamResult>;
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

export interface Advice {
  score: number;
  suggested: Verdict | null;
  proposed: Verdict | null;
}

export interface Verdict {
  gives: Array<string>;
  gets: Array<string>;
  good: boolean;
  reason: "bonus" | "points" | "match" | "later" | "even" | "breaks" | "too-late" | "costly" | "fewer" | "stuck";
  score: number;
  alike: number;
}

export interface Opening {
  code: string | null;
  refusal: Problem | null;
}

export interface ClassUpdate {
  version: number;
  clock: number;
  view: PupilView | LeadView;
}

export interface PupilView {
  desk: PupilDevice;
  frozen: boolean;
  may_deal: boolean;
  game: RoomView | null;
  code: string;
  moved_to: "paper" | "link" | null;
  kind: "pupil";
}

export interface PupilDevice {
  playing: "go-fish" | "trading";
  door: Door;
  pupils: Array<Holder>;
  table: number | null;
  mates: Array<Player>;
  leads: boolean;
  family: boolean;
  center: Array<string> | null;
}

export interface Door {
  animals: Array<string>;
  familiar: number;
  waiting: Array<string>;
  locked: boolean;
  removed: boolean;
  roster: boolean;
}

export interface Holder {
  number: number;
  player: Player;
  team: number | null;
  seated: boolean;
}

export interface LeadView {
  duty: "teacher" | "projector";
  setup: ClassSetup;
  switches: Directed;
  pace: "slow" | "normal" | "quick";
  pupils: Array<PupilRow>;
  tables: Array<TableRow>;
  market: RoomView | null;
  demonstration: RoomView | null;
  rounds: number;
  teams: Array<TeamStanding>;
  rounds_before_teams: number;
  ways: Array<Way>;
  at_the_door: number;
  helpers: number;
  code: string;
  kind: "lead";
}

export interface Directed {
  slide: "game" | "join" | "words" | "dialogue" | "demo" | "ways";
  frozen: boolean;
  locked: boolean;
  playing: boolean;
  moved_to: "paper" | "link" | null;
  kind: "directed";
}

export interface PupilRow {
  number: number;
  player: Player;
  tablet: number | null;
  online: boolean;
  removed: boolean;
  team: number | null;
  seated: boolean;
  awaited: boolean;
  total: number;
  talking: boolean;
  swaps: number;
}

export interface TableRow {
  table: number;
  pupils: Array<number>;
  bots: number;
  rules: GoFishSetup | null;
  stage: "waiting" | "playing" | "over";
  stuck: boolean;
  waited: number;
  sets: number;
  cards: number;
}

export interface TeamStanding {
  rounds: Array<number>;
  total: number;
  hands: number;
  rank: number;
  average: number;
  place: number;
  uneven: boolean;
}

export interface Way {
  terms: Array<number>;
  times: number;
}

export interface OpenClass {
  code: string;
  played_at: number;
  expires_at: number;
}

export interface JoinAddresses {
  addresses: Array<JoinAddress>;
  open: boolean;
  networked: boolean;
  reached: number;
}

export interface JoinAddress {
  url: string;
  qr: Array<string>;
}

export interface RoomGroups {
  groups: Array<GroupName>;
  animals: Array<string>;
  names: Record<string, string>;
}

export interface GroupName {
  id: string;
  name: string;
}

export interface RoomPonds {
  ponds: Record<string, Pond>;
}

export interface Pond {
  fish: number;
  latest: Array<Array<number>>;
  shoals: Array<Shoal>;
}

export interface Shoal {
  terms: Array<number>;
  fish: number;
}

export interface RoomLesson {
  id: string;
  settings: LessonSettings;
  run: RunSummary;
  prepared: Array<RunSummary>;
  own: boolean;
  choices: Array<NamedLesson>;
}

export interface LessonSettings {
  game: GoFishSettings | TradingSettings;
  name: string;
  pupils: number;
  rounds: number;
  minutes: number;
  teams: number;
  table_size: number;
  traders: number;
  help: Help;
}

export interface GoFishSettings {
  level: GoFishSetup;
  cards: string | null;
  kind: "go-fish";
}

export interface TradingSettings {
  pack: string;
  hints: "ja" | "es" | null;
  deck: string | null;
  words: Array<Word> | null;
  hand: number;
  multipliers: Array<Multiplier>;
  copies: number | null;
  procedure: "shuffle" | "strips";
  seed: number;
  coach: boolean;
  dialogue: Dialogue | null;
  kind: "trading";
}

export interface RunSummary {
  id: string;
  name: string;
  pupils: number;
  began: number;
  played_on: "paper" | "devices" | "link";
  group: string | null;
  room: string | null;
  rounds_scored: number;
  standings: Array<RunStanding>;
}

export interface RunStanding {
  team: number;
  totals: Array<number | null>;
  total: number;
  hands: number;
  average: number | null;
  place: number;
  missing: Array<number>;
}

export interface NamedLesson {
  id: string;
  settings: LessonSettings;
}

export interface Unfinished {
  code: string;
  setup: GoFishSetup | TradingSetup;
  played_at: number;
  how_far: HowFar | null;
}

export interface HowFar {
  game: number;
  percent: number;
  made: number;
}

export interface Shelf {
  packs: Array<Deck>;
  decks: Array<Deck>;
}

export interface Deck {
  id: string;
  name: string;
  words: Array<Word>;
}

export interface Answer {
  refusal: Problem | null;
  listing: Listing | null;
  picture: string | null;
  deck: Deck | null;
  plan: PlanView | null;
  imported: Imported | null;
  enough_copies: number | null;
}

export interface Listing {
  sample: Array<Array<string>>;
  layout: Layout;
  words: Array<Word>;
  notes: Array<string>;
  title: string | null;
  sheets: Array<string>;
  sheet: string | null;
  note_problems: Array<Problem>;
  doubts: Array<Doubt>;
  meanings: Record<string, Array<Word>>;
}

export interface Layout {
  columns: Array<"word" | "hint" | "copies" | "spoken" | "skip">;
  header: boolean;
}

export interface Doubt {
  note: Problem;
  key: string;
  alternatives: Array<"word" | "skip" | "joined" | "paired" | "single" | "cleaned" | "typed" | "hints" | "copies" | "words" | "swapped">;
}

export interface PlanView {
  words: Array<PlannedWord>;
  left_out: Array<string>;
  hands: Array<Array<string>>;
  multipliers: Array<Multiplier>;
  warnings: Array<string>;
  warning_problems: Array<Problem>;
  copies: number;
}

export interface PlannedWord {
  word: Word;
  value: number;
  leftover: number;
}

export interface Imported {
  games: number;
  decks: number;
  keepsakes: number;
  known: number;
  differing: number;
  unreadable: number;
  things: Array<ImportedThing>;
}

export interface ImportedThing {
  kind: string;
  name: string;
  title: string;
  result: "added" | "caught-up" | "joined" | "both" | "known" | "deleted" | "no-room" | "unreadable";
  date: string;
}

export interface Pictured {
  picture: string;
  words: Array<string>;
  hints: Array<string>;
}

export interface LessonKit {
  lesson: string;
  options: PrintOptions;
  run: string | null;
  only_new: boolean;
  title: string;
}

export interface PrintOptions {
  parts: Array<"cards" | "flashcards" | "poster" | "phrases" | "scores" | "lesson" | "rules" | "sums">;
  paper: "a4" | "letter";
  ink: "color" | "line";
  cards: "full" | "mini";
  language: string;
  backs: boolean;
}

export interface EditLesson {
  settings: Record<string, unknown>;
  game: Record<string, unknown>;
  kind: "edit";
}

export interface SetBox {
  cards: Array<Word> | null;
  kind: "box";
}

export interface MarkPrinted {
  only_new: boolean;
  pupils: number | null;
  kind: "printed";
}

export interface UndoPrint {
  kind: "undo-print";
}

export interface StartRun {
  run: string;
  played_on: "paper" | "devices" | "link";
  name: string;
  pupils: number | null;
  group: string | null;
  kind: "start-run";
}

export interface EditRun {
  run: string;
  fields: Record<string, unknown>;
  kind: "edit-run";
}

export interface MakeLink {
  run: string;
  kind: "make-link";
}

export interface DeleteRun {
  run: string;
  kind: "delete-run";
}

export interface PlayRun {
  run: string;
  change: SetLeftover | SetClock | SetClockLength | SetTeamTotal | SetTeamSize | StartRound;
  kind: "play";
}

export interface SetLeftover {
  round: number;
  word: string;
  count: number;
  kind: "leftover";
}

export interface SetClock {
  round: number;
  action: "start" | "pause" | "ring" | "reset";
  kind: "clock";
}

export interface SetClockLength {
  round: number;
  minutes: number;
  kind: "lengthen";
}

export interface SetTeamTotal {
  round: number;
  team: number;
  typed: string;
  kind: "score";
}

export interface SetTeamSize {
  round: number;
  team: number;
  pupils: number;
  kind: "team-size";
}

export interface StartRound {
  round: number;
  kind: "round";
}

export interface NextRun {
  run: string;
  group: string | null;
  kind: "next-run";
}

export interface ChangeLesson {
  lesson: string;
  run: string;
  kind: "change-lesson";
}

export interface SwitchToPaper {
  id: string;
  played_on: "paper" | "link";
  kind: "to-paper";
}

export interface SharedLesson {
  settings: LessonSettings;
  kind: "lesson";
}

export interface SharedWords {
  name: string;
  words: Array<Word>;
  dialogue: Dialogue | null;
  kind: "words";
}

export interface SharedRules {
  rules: HouseRules;
  kind: "house-rules";
}

export interface HouseRules {
  name: string;
  sums: "add" | "plus-minus" | "two-digit";
  target: number;
  deck: Stacks;
  max_set: number | null;
}

export interface SharedLevel {
  level: GoFishSetup;
  help: Help;
  kind: "level";
}

export interface WhichDocument {
  kind: string;
  name: string;
}

export interface Revision {
  revision: string;
  content: Record<string, unknown> | null;
}

export interface Write {
  kind: string;
  name: string;
  content: Record<string, unknown>;
  base: Base | null;
  choices: Array<ClashChoice>;
}

export interface Base {
  revision: string | null;
  content: Record<string, unknown>;
}

export interface ClashChoice {
  clash: string;
  side: "mine" | "theirs";
}

export interface Written {
  result: "saved" | "merged" | "clash" | "deleted";
  now: Revision;
  clashes: Array<Clash>;
  base: Base | null;
}

export interface Clash {
  id: string;
  path: Array<string>;
  mine: unknown;
  theirs: unknown;
}

export interface Retyping {
  word: Word;
  text: string;
  hints: Array<string>;
}

export interface AllHouseRules {
}

export interface HouseRulesNamed {
  name: string;
}

export interface TradingTrial {
  setup: TradingSetup;
  pupils: number | null;
}

export interface TradingForecast {
  games: number;
  seconds_a_round: number;
  lively_minutes: number;
  still_lively: boolean;
  swaps: number;
  idle: number;
  bonus: number;
  winner: Spread;
  scores: Spread;
  bars: Array<ScoreBar>;
  kind: "trading";
}

export interface Spread {
  low: number;
  middle: number;
  high: number;
}

export interface ScoreBar {
  low: number;
  high: number;
  share: number;
}

export interface GoFishTrial {
  setup: GoFishSetup;
  pupils: number | null;
}

export interface GoFishForecast {
  games: number;
  unfinished: number;
  seconds_a_move: number;
  minutes: Spread;
  asks: Spread;
  catches: Spread;
  gap: Spread;
  scores: Spread;
  bars: Array<ScoreBar>;
  kind: "go-fish";
}

export interface PackSearch {
  text: string;
  hints: "ja" | "es" | null;
}

export interface FoundPack {
  pack: PackInfo;
  size: number;
  sample: Array<Word>;
  sentence: string;
}

export interface PackInfo {
  id: string;
  topic: "basics" | "food" | "animals" | "school" | "people" | "home" | "places" | "time" | "nature" | "play";
  dialogues: Array<"i-want" | "please" | "do-you-have" | "id-like" | "i-like" | "want-to-go" | "want-to-be">;
  suits: Array<BookUnit>;
}

export interface BookUnit {
  book: string;
  unit: string;
  has_words: boolean;
}

export interface DialogueTrial {
  pack: string;
  words: Array<Word> | null;
  dialogue: Dialogue | null;
}

export interface DialoguePreview {
  dialogue: Dialogue;
  script: Script;
  said: Record<string, string>;
  previewed: Array<Word>;
  unsure: Array<string>;
  offers: Array<DialogueOffer>;
}

export interface DialogueOffer {
  script: Script;
  suits: boolean;
}

export interface LessonsRequest {
  delete: string | null;
}

export interface LessonSummary {
  id: string;
  settings: LessonSettings;
  sample: Array<Word>;
  printed: boolean;
  runs: Array<RunSummary>;
}

export interface NewLesson {
  id: string;
  kind: "go-fish" | "trading";
  copy_of: string | null;
  settings: Record<string, unknown>;
  game: Record<string, unknown>;
}

export interface LessonView {
  id: string;
  settings: LessonSettings;
  printed: boolean;
  printed_as: PrintedAs | null;
  can_undo_print: boolean;
  plan: GoFishPlan | TradingPlan;
  runs: Array<RunSummary>;
  run: RunView | null;
  taken_out: Record<string, Array<string>>;
}

export interface PrintedAs {
  cards: "full" | "mini";
  backs: boolean;
}

export interface GoFishPlan {
  pupils: number;
  problem: Problem | null;
  warnings: Array<Problem>;
  demonstration: GoFishSetup;
  rules: GoFishRules | null;
  deck: Array<number>;
  tables: Array<number>;
  new_decks: number;
  sorting: Sorting | null;
  shop_deck: boolean;
  kind: "go-fish";
}

export interface Sorting {
  box: string;
  decks: number;
  faces: Array<SortedFace>;
  cards: number;
  wanted: number;
  lacking: Array<number>;
  tables: Array<number>;
}

export interface SortedFace {
  name: string;
  value: number | null;
  keep: number;
  take_out: number;
}

export interface TradingPlan {
  pupils: number;
  problem: Problem | null;
  warnings: Array<Problem>;
  rules: TradingRules;
  suggested: Array<Multiplier>;
  procedure: "shuffle" | "strips";
  words: Array<Word>;
  box: Array<Word>;
  script: Script;
  in_play: Array<Word>;
  taken_out: Array<Word>;
  left_out: Array<Word>;
  cards: number;
  spare: number;
  strips: PrintedDeal | null;
  spare_hands: number;
  changes: BoxChanges | null;
  discarded: Array<Word>;
  kind: "trading";
}

export interface PrintedDeal {
  hands: Array<Array<string>>;
  leftover: Array<string>;
}

export interface BoxChanges {
  added: Array<Word>;
  changed: Array<Word>;
  removed: Array<Word>;
  new_cards: Array<Word>;
}

export interface RunView {
  id: string;
  name: string;
  pupils: number;
  began: number;
  played_on: "paper" | "devices" | "link";
  group: string | null;
  room: string | null;
  rounds_scored: number;
  standings: Array<RunStanding>;
  plan: GoFishPlan | TradingPlan;
  rounds: Array<RoundView>;
  absent: Array<number>;
  photos: "pictures" | "text";
  link: LinkView | null;
}

export interface RoundView {
  time: RoundTime;
  teams: Array<TeamTotal>;
  scores: Array<number>;
  scored: boolean;
  cards: TradingRoundCards | null;
}

export interface RoundTime {
  left: number;
  total: number;
  running: boolean;
}

export interface TeamTotal {
  pupils: number;
  total: number | null;
  typed: string;
}

export interface TradingRoundCards {
  in_play: Array<Word>;
  leftover: Record<string, number>;
  values: Record<string, number>;
  counted: number;
  spare: number;
  balanced: boolean;
  cards: number;
  put_in: Array<string>;
  taken_out: Array<string>;
  kind: "trading";
}

export interface LinkView {
  fragment: string;
  first_round: number;
  teams: Array<Array<number>>;
  late: Array<number>;
  outdated: boolean;
}

export interface LessonRequest {
  lesson: string;
  run: string | null;
  change: EditLesson | SetBox | MarkPrinted | UndoPrint | StartRun | EditRun | MakeLink | DeleteRun | PlayRun | null;
}

export interface LessonHand {
  lesson: string;
  run: string;
  round: number;
  hand: Array<string>;
}

export interface KitSheets {
  sheets: Record<string, number>;
  file_name: string;
}

export interface LessonTrial {
  lesson: string;
}

export interface LessonForecast {
  trading: TradingForecast | null;
  go_fish: GoFishForecast | null;
}

export interface ShareRequest {
  shared: SharedLesson | SharedWords | SharedRules | SharedLevel;
  photos: "pictures" | "text";
}

export interface MadeLink {
  text: string;
  photos: Array<string>;
}

export interface OpenLinkRequest {
  text: string;
  keep: boolean;
}

export interface OpenedLink {
  shared: SharedLesson | SharedWords | SharedRules | SharedLevel;
  kept_as: string | null;
  words: Array<Word>;
}

export interface SiteRequest {
  address: string | null;
}

export interface DeckPlan {
  deck: string;
  plan: Record<string, unknown>;
  hints: "ja" | "es" | null;
  ready_made: boolean;
}

export interface AllGroups {
}

export interface Group {
  id: string;
  name: string;
  members: Array<Member>;
}

export interface Member {
  animal: string;
  label: string;
  hidden: boolean;
  level: string | null;
  help: Help | null;
  rung: number;
  table: number | null;
  picked: PickedLevel | null;
}

export interface PickedLevel {
  level: string;
  games: number;
}

export interface WhoseChildren {
  group: string;
}

export interface Child {
  member: Member;
  games: number;
  pond: Pond;
  next: Proposal;
}

export interface Proposal {
  level: string;
  why: "first" | "again" | "next" | "change" | "return" | "refresh" | "picked" | "fixed";
  animal: string;
  after: string | null;
  facts: Array<Array<number>>;
}

export interface WhoPlays {
  animals: Array<string>;
  group: string;
}

export interface PathView {
  next: Proposal;
  proposed: Proposal;
  walkers: Array<Walker>;
}

export interface Walker {
  animal: string;
  at: string;
  marks: Record<string, "new" | "begun" | "shaky" | "known">;
}

export interface ChildChange {
  group: string;
  animal: string;
  changes: Record<string, unknown>;
}

export interface PastedRoster {
  text: string;
  members: Array<Member>;
}

export interface RosterRead {
  new: Array<Member>;
  known: number;
}

export interface WhichGroup {
  id: string;
}

export interface GroupReport {
  group: Group;
  report: Report;
}

export interface Report {
  children: Array<ChildReport>;
  facts: Array<SumFact>;
  needs: Array<Need>;
  words: Array<Times>;
  sentences: Array<Times>;
  groups: Array<SuggestedGroup>;
}

export interface ChildReport {
  label: string;
  learning: Learning;
  practice: Array<Array<number>>;
  unmet: Array<Array<number>>;
  left_out: "never-met" | "never-approached" | "no-swap" | null;
  statuses: Array<FactStatus>;
  habit: "guessing" | "asks-for-held" | null;
  wrong_sums: Array<WrongSum>;
  played: Span | null;
  traded: Span | null;
  first_day: number | null;
  home_game: HomeGame | null;
}

export interface Learning {
  animal: string;
  facts: Array<SumFact>;
  pairs: Array<Array<number>>;
  rounds: number;
  class_rounds: number;
  words: Array<Times>;
  partners: Array<Times>;
  talks: number;
  approached: number;
  swaps: number;
  sentences: Array<Times>;
}

export interface SumFact {
  terms: Array<number>;
  asks: Tries;
  lays: Tries;
  streak: number;
  at: number;
}

export interface Tries {
  unaided: number;
  hinted: number;
  missed: number;
}

export interface Times {
  what: string;
  times: number;
}

export interface FactStatus {
  terms: Array<number>;
  status: "not-met" | "too-little" | "learning" | "known";
  at_first: "not-met" | "too-little" | "learning" | "known";
  first_met: number;
  last_met: number;
  passed_over: number;
}

export interface WrongSum {
  terms: Array<number>;
  target: number;
}

export interface Span {
  games: number;
  first: number;
  last: number;
}

export interface HomeGame {
  kind: "pairs" | "add" | "plus-minus" | "two-digit";
  target: number;
  lowest: number;
  highest: number;
}

export interface Need {
  terms: Array<number>;
  animals: Array<string>;
}

export interface SuggestedGroup {
  purpose: "practice" | "find-out" | "move-on";
  animals: Array<string>;
  facts: Array<Array<number>>;
}

export interface WhichRoom {
  code: string;
  visit: number | null;
}

export interface RoomReport {
  visits: Array<number>;
  visit: number;
  group: Group | null;
  report: Report;
  choices: Array<Group>;
  own: boolean;
}

export interface LessonToCount {
  code: string;
  visit: number;
  group: string | null;
}

export type Command = AskFor | LaySet | WantHint | Uncover | Proceed | ChangeHelp | GoUpTo | Greet | SayWant | SayReply | Agree | WalkAway | Start | Finish | PlayAgain | SetPace | Enter | Gather | StepOut | Rename | UseTicket | Attend | SetHelp | MovePupil | SetTable | FormTables | Deal | AddTime | Freeze | Lock | Show | Configure | Invite | Dismiss | NextRoomClass;

export type Setup = GoFishSetup | TradingSetup;

export type GoFishEvent = Asked | Drew | Laid | Skipped | Ended;

export type TradingEvent = Met | Parted | Swapped | Joined | Ended;

export type LessonChange = EditLesson | SetBox | MarkPrinted | UndoPrint | StartRun | EditRun | MakeLink | DeleteRun | PlayRun;

export type RoomLessonChange = NextRun | ChangeLesson | SwitchToPaper;

export type RoundChange = SetLeftover | SetClock | SetClockLength | SetTeamTotal | SetTeamSize | StartRound;

export type Shared = SharedLesson | SharedWords | SharedRules | SharedLevel;

export interface Calls {
  "document": { request: WhichDocument; result: Revision };
  "save-document": { request: Write; result: Written };
  "retype-word": { request: Retyping; result: Word };
  "house-rules": { request: AllHouseRules; result: Array<HouseRules> };
  "keep-house-rules": { request: HouseRules; result: Array<HouseRules> };
  "forget-house-rules": { request: HouseRulesNamed; result: Array<HouseRules> };
  "try-trading": { request: TradingTrial; result: TradingForecast };
  "try-go-fish": { request: GoFishTrial; result: GoFishForecast };
  "packs": { request: PackSearch; result: Array<FoundPack> };
  "dialogue": { request: DialogueTrial; result: DialoguePreview };
  "lessons": { request: LessonsRequest; result: Array<LessonSummary> };
  "new-lesson": { request: NewLesson; result: LessonView };
  "lesson": { request: LessonRequest; result: LessonView };
  "lesson-hand": { request: LessonHand; result: Tally };
  "lesson-sheets": { request: LessonKit; result: KitSheets };
  "try-lesson": { request: LessonTrial; result: LessonForecast };
  "share": { request: ShareRequest; result: MadeLink };
  "open-link": { request: OpenLinkRequest; result: OpenedLink };
  "site-address": { request: SiteRequest; result: string };
  "adopt-plan": { request: DeckPlan; result: string | null };
  "groups": { request: AllGroups; result: Array<Group> };
  "children": { request: WhoseChildren; result: Array<Child> };
  "path": { request: WhoPlays; result: PathView };
  "keep-child": { request: ChildChange; result: Member };
  "read-roster": { request: PastedRoster; result: RosterRead };
  "keep-group": { request: Group; result: Group };
  "forget-group": { request: WhichGroup; result: null };
  "group-report": { request: WhichGroup; result: GroupReport };
  "group-animals": { request: WhichGroup; result: Array<string> };
  "room-report": { request: WhichRoom; result: RoomReport };
  "count-lesson": { request: LessonToCount; result: null };
}

export const ANIMALS = {"fox": "fox", "otter": "otter", "frog": "frog", "rabbit": "rabbit-face", "panda": "panda", "duck": "duck", "turtle": "turtle", "cat": "cat-face", "dog": "dog-face", "bear": "bear", "lion": "lion", "penguin": "penguin", "koala": "koala", "pig": "pig-face", "owl": "owl", "tiger": "tiger-face", "monkey": "monkey-face", "mouse": "mouse-face", "cow": "cow-face", "unicorn": "unicorn", "raccoon": "raccoon", "hedgehog": "hedgehog", "elephant": "elephant", "whale": "spouting-whale", "giraffe": "giraffe", "zebra": "zebra", "horse": "horse-face", "sheep": "ewe", "chick": "front-facing-baby-chick", "dolphin": "dolphin", "octopus": "octopus", "crab": "crab", "butterfly": "butterfly", "bee": "honeybee", "ladybug": "lady-beetle", "snail": "snail", "flamingo": "flamingo", "parrot": "parrot", "swan": "swan", "eagle": "eagle", "rooster": "rooster", "shark": "shark", "seal": "seal", "jellyfish": "jellyfish", "crocodile": "crocodile", "snake": "snake", "dinosaur": "sauropod", "dragon": "dragon-face", "wolf": "wolf", "deer": "deer", "camel": "camel", "llama": "llama", "kangaroo": "kangaroo", "rhino": "rhinoceros", "chipmunk": "chipmunk", "hamster": "hamster", "bat": "bat", "peacock": "peacock", "goat": "goat", "beaver": "beaver", "lobster": "lobster", "leopard": "leopard", "squid": "squid", "caterpillar": "bug"} as const;

export const BADGE_SIGNS = ["star", "red-heart", "crescent-moon", "sun", "umbrella", "balloon", "rocket", "key", "rainbow", "musical-note", "crown", "gem-stone"] as const;

export const BADGE_LENGTH = 3 as const;

export const LONGEST_NAME = 20 as const;

export const LONGEST_LINK = 8000 as const;

export const LONGEST_LABEL = 60 as const;

export const CODE_LENGTH = 6 as const;

export const USUAL_HELP = {"ten_frames": false, "aim_first": false, "hints": true, "auto_lay": false} as const;

export const LIMITS = {"target": [3, 100], "highest": [1, 30], "copies": [1, 12], "rung": [0, 7], "minutes": [1, 60], "table": [2, 5], "traders": [0, 24], "teams": [0, 12], "seconds": [1, 3600], "players": [2, 5]} as const;

export const PAPER_LIMITS = {"pupils": [2, 200], "teams": [0, 12], "minutes": [1, 60], "rounds": [1, 20], "score": [0, 999999]} as const;

export const LONGEST_LESSON_NAME = 100 as const;

export const PAPER_BOXES = ["standard", "uno", "rook"] as const;

export const USUAL_MULTIPLIERS = {"3": 2, "4": 4, "5": 8, "6": 16} as const;

export const HAND_SIZES = [3, 4, 5, 6] as const;

export const TABLE_SIZES = [2, 3, 4, 5] as const;

export const BLANK = "___" as const;

export const LONGEST_LINE = 80 as const;

export const USUAL_COPIES = 8 as const;

export const LEVELS = [{"name": "pairs-to-5", "lowest": 1, "highest": 4, "copies": 9, "stage": "five-and-ten", "example": [3, 2], "target": 5, "max_set": 2, "sums": "add", "standards": ["K.OA.A.3", "K.OA.A.5"]}, {"name": "pairs-to-10", "lowest": 1, "highest": 9, "copies": 4, "stage": "five-and-ten", "example": [7, 3], "target": 10, "max_set": 2, "sums": "add", "standards": ["K.OA.A.3", "K.OA.A.4"]}, {"name": "pairs-to-6", "lowest": 1, "highest": 5, "copies": 6, "stage": "to-nine", "example": [4, 2], "target": 6, "max_set": 2, "sums": "add", "standards": ["K.OA.A.3", "1.OA.C.6"]}, {"name": "pairs-to-7", "lowest": 1, "highest": 6, "copies": 5, "stage": "to-nine", "example": [4, 3], "target": 7, "max_set": 2, "sums": "add", "standards": ["K.OA.A.3", "1.OA.C.6"]}, {"name": "pairs-to-8", "lowest": 1, "highest": 7, "copies": 6, "stage": "to-nine", "example": [5, 3], "target": 8, "max_set": 2, "sums": "add", "standards": ["K.OA.A.3", "1.OA.C.6"]}, {"name": "pairs-to-9", "lowest": 1, "highest": 8, "copies": 4, "stage": "to-nine", "example": [5, 4], "target": 9, "max_set": 2, "sums": "add", "standards": ["K.OA.A.3", "1.OA.C.6"]}, {"name": "pairs-to-11", "lowest": 2, "highest": 9, "copies": 4, "stage": "across-ten", "example": [9, 2], "target": 11, "max_set": 2, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "pairs-to-12", "lowest": 2, "highest": 10, "copies": 4, "stage": "across-ten", "example": [8, 4], "target": 12, "max_set": 2, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "pairs-to-13", "lowest": 3, "highest": 10, "copies": 4, "stage": "across-ten", "example": [9, 4], "target": 13, "max_set": 2, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "pairs-to-14", "lowest": 3, "highest": 11, "copies": 4, "stage": "across-ten", "example": [8, 6], "target": 14, "max_set": 2, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "pairs-to-15", "lowest": 4, "highest": 11, "copies": 4, "stage": "across-ten", "example": [8, 7], "target": 15, "max_set": 2, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "pairs-to-16", "lowest": 4, "highest": 12, "copies": 4, "stage": "across-ten", "example": [9, 7], "target": 16, "max_set": 2, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "pairs-to-17", "lowest": 5, "highest": 12, "copies": 4, "stage": "across-ten", "example": [9, 8], "target": 17, "max_set": 2, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "pairs-to-18", "lowest": 5, "highest": 13, "copies": 4, "stage": "across-ten", "example": [9, 9], "target": 18, "max_set": 2, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "pairs-to-20", "lowest": 1, "highest": 19, "copies": 2, "stage": "across-ten", "example": [13, 7], "target": 20, "max_set": 2, "sums": "add", "standards": ["1.OA.D.8", "2.OA.B.2"]}, {"name": "standard", "lowest": 1, "highest": 9, "copies": 4, "stage": "longer-sets", "example": [5, 3, 2], "target": 10, "max_set": null, "sums": "add", "standards": ["1.OA.B.3", "1.OA.C.6"]}, {"name": "uno", "lowest": 1, "highest": 9, "copies": 8, "stage": "longer-sets", "example": [4, 5, 1], "target": 10, "max_set": null, "sums": "add", "standards": ["1.OA.B.3", "1.OA.C.6"]}, {"name": "rook", "lowest": 1, "highest": 14, "copies": 4, "stage": "longer-sets", "example": [9, 4, 2], "target": 15, "max_set": null, "sums": "add", "standards": ["1.OA.C.6", "1.OA.D.8"]}, {"name": "plus-minus-10", "lowest": 1, "highest": 9, "copies": 4, "stage": "subtraction", "example": [8, 5, -3], "target": 10, "max_set": 3, "sums": "plus-minus", "standards": ["1.OA.B.4", "1.OA.C.6"]}, {"name": "plus-minus", "lowest": 1, "highest": 14, "copies": 4, "stage": "subtraction", "example": [9, 8, -2], "target": 15, "max_set": 3, "sums": "plus-minus", "standards": ["2.OA.B.2"]}, {"name": "two-digit", "lowest": 0, "highest": 9, "copies": 4, "stage": "two-digits", "example": [47, 8, -5], "target": 50, "max_set": 4, "sums": "two-digit", "standards": ["1.NBT.C.4", "2.NBT.B.5"]}] as const;

export const USUAL_MAX_SET = {"add": null, "plus-minus": 3, "two-digit": 4} as const;

export const LARGEST_MAX_SET = 6 as const;

export const GO_FISH_BOTS = ["gentle", "steady", "sharp", "expert", "matching"] as const;

export const LONGEST_RULES_NAME = 40 as const;

export const PHOTO_LIMITS = {"side": 1200, "bytes": 300000} as const;

export const TRADING_BOTS = ["collector", "scorer", "planner"] as const;

export const USUAL_GO_FISH: GoFishSetup = {"players": [], "group": null, "preset": "pairs-to-10", "target": null, "deck": null, "max_set": null, "auto_lay": false, "open_hands": false, "together": false, "rung": 0, "sums": null, "cards": null, "taught": false, "kind": "go-fish"};

export const USUAL_TRADING: TradingSetup = {"players": [], "group": null, "minutes": 5, "hand": 4, "teams": 0, "pack": "food", "words": null, "copies": null, "multipliers": [], "coach": false, "planned": null, "dialogue": null, "kind": "trading"};

export const USUAL_FAMILY: ClassSetup = {"game": {"players": [], "group": null, "preset": "pairs-to-10", "target": null, "deck": null, "max_set": null, "auto_lay": false, "open_hands": false, "together": false, "rung": 0, "sums": null, "cards": null, "taught": false, "kind": "go-fish"}, "table_size": 4, "traders": 8, "help": {"ten_frames": false, "aim_first": false, "hints": true, "auto_lay": false}, "family": true, "animals": [], "reference": null, "center": false, "kind": "class"};
