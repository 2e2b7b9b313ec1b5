/** What the rest of the client needs from a game. Members are methods, so that a game can take its own narrower types. */
import type { ComponentChildren, ComponentType, VNode } from "preact";
import type {
  ClassSetup,
  Command,
  Directed,
  GoFishForecast,
  LeadView,
  PupilRow,
  PupilView,
  RoomView,
  RunSummary,
  Setup,
  Shared,
  TradingForecast,
} from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import type { Time } from "../../ui/boards/Clock";
import type { OrnamentName } from "../../ui/ornaments";
import type { ViewOf } from "../../ui/useStage";
import type { ClassStage } from "./classroom";
import type { PaperRun, Step } from "./lesson";
import type { PlanningScreens } from "./planning";

type AnyScreen = RoomView["screen"];
export type AnyForecast = GoFishForecast | TradingForecast;

export interface Game<
  Own extends Setup = Setup,
  Screen extends AnyScreen = AnyScreen,
  Forecast extends AnyForecast = AnyForecast,
> {
  /** Also its address, as in "#/go-fish". */
  kind: Own["kind"];
  text(): { name: string; blurb: string; finish: string };
  /** What a game with this setup is called. */
  titleOf(setup: Own): string;
  resumeIcon: OrnamentName;
  /** The picture on the home page. */
  Art(): VNode;
  Scenery(): VNode;
  SetupScreen(props: { deck?: string; lesson?: string }): VNode;
  /** Ready to play what a link holds. */
  SharedScreen(props: SharedProps): VNode;
  Play(props: PlayProps<Screen>): VNode;
  Rules(props: { screen: Screen }): VNode;
  /** What a grown-up can change in mid-game, in a room on one device. */
  Settings?(props: { view: RoomView; send: Send }): VNode;
  classroom: ClassroomScreens<Own, Screen>;
  planning: PlanningScreens;
  lesson: LessonScreens;
  trial: Trial<Forecast>;
}

export interface SharedProps<Own extends Shared = Shared> {
  shared: Own;
  children?: ComponentChildren;
}

export interface PlayProps<Screen extends AnyScreen> {
  latest: ViewOf<Screen>;
  clock: number;
  send: Send;
  onMenu?: () => void;
  /** A teacher starts, ends and plays again, and there is no way home. */
  led?: boolean;
  /** The players are the family of this device. */
  atHome?: boolean;
}

/** A class on many devices. */
export interface ClassroomScreens<Own extends Setup, Screen extends AnyScreen> {
  text(): { deal: string; again: string; end: string; endQuestion: string; roster: string; mainSlide: string };
  usualSetup: Own;
  Choices(props: ChoicesProps<Own>): VNode;
  /** False while the choices are still loading. */
  isReady?(setup: Own): boolean;
  /** What to keep of a setup for the next class. */
  remembered?(setup: Own): Own;
  /** Whether several pupils can play on one device. */
  sharesDevices: boolean;

  stageOf(view: LeadView): ClassStage;
  /** Only for a game against the clock. */
  timeOf?(view: LeadView, clock: number): Time | undefined;
  isLeftOut?(view: LeadView, pupil: PupilRow): boolean;
  /** The projector's slides besides "join" and "game". */
  slides(stage: ClassStage): Directed["slide"][];
  /** One of `slides` that also shows the results. */
  resultsSlide?: Directed["slide"];
  Slide(props: { view: LeadView; game: Own; run?: RunSummary; clock: number }): VNode | null;
  Roster(props: RosterProps<Own>): VNode;
  /** Where the teacher can move a pupil to. */
  Destinations(props: { view: LeadView; game: Own; pupil: PupilRow; onMove(to: number): void }): VNode | null;
  PupilSettings?(props: { pupil: PupilRow; send: Send }): VNode;

  PupilPlay(props: PlayProps<Screen> & { view: PupilView }): VNode;
  /** What a parent who leads and plays does next. */
  leadersStep?(game: ViewOf<Screen>): { label: string; command: Command } | undefined;
}

export interface ChoicesProps<Own> {
  value: ClassSetup;
  game: Own;
  onChange(changes: Partial<ClassSetup>): void;
  /** The room plays a lesson, whose words are chosen on its own page. */
  ofLesson?: boolean;
}

export interface RosterProps<Own> {
  view: LeadView;
  game: Own;
  send: Send;
  chips(pupils: PupilRow[]): ComponentChildren;
}

/** A lesson's run on the projector, with paper cards or from a link. */
export interface LessonScreens {
  steps: Step[];
  /** Only for a game that a class can play from a link. */
  linkSteps?: Step[];
  /** The step that shows the clock. */
  timedStep: Step;
  /** Whether this step is a room, which brings its own landmarks and heading. */
  isRoom?(step: Step, run: PaperRun): boolean;
  Step(props: StepProps): VNode | null;
}

export interface StepProps {
  step: Step;
  run: PaperRun;
  time: Time;
  /** Handed in, since it needs the registry, which needs the games. */
  Room: ComponentType<{ code: string }>;
}

/** How to show what came of bots playing a lesson many times. */
export interface Trial<Forecast> {
  figuresOf(forecast: Forecast): Array<[label: string, figure: string]>;
  /** What the figures rest on. */
  basisOf(forecast: Forecast): string;
  histogramTitle(): string;
}
