import type { LeadView, PupilRow, PupilView, TradingScreen, TradingSetup } from "../../../backend/protocol";
import { USUAL_COPIES, USUAL_TRADING } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Choice } from "../../../ui/controls";
import { useRunningClock } from "../../../ui/useRunningClock";
import type { ClassStage } from "../../shared/classroom";
import { presentIn } from "../../shared/classroom";
import type { ClassroomScreens, PlayProps } from "../../shared/game";
import { TeamMark } from "../../shared/TeamMark";
import { Dialogue } from "../boards/Dialogue";
import { MarketBoard } from "../boards/MarketBoard";
import { WordDrill } from "../boards/WordDrill";
import { TradingGame } from "../Game";
import { TradingChoices } from "./Choices";
import { MarketResults } from "./Results";
import rosterStyles from "../../shared/roster.module.css";

const marketOf = ({ market }: LeadView): TradingScreen | null =>
  market?.screen.kind === "trading" ? market.screen : null;

const hasNotTraded = (view: LeadView, pupil: PupilRow) =>
  typeof marketOf(view)?.closes_at === "number" && pupil.seated && !pupil.removed && pupil.swaps === 0;

function timeOf(view: LeadView, clock: number) {
  const market = marketOf(view);
  if (!market) return undefined;
  const total = market.minutes * 60_000;
  const left = market.closes_at === null ? total : Math.max(0, market.closes_at - clock);
  return { left, total: Math.max(total, left), paused: view.switches.frozen };
}

function stageOf(view: LeadView): ClassStage {
  const market = marketOf(view);
  if (!market) return "gathering";
  return view.market?.over ? "over" : market.closes_at === null ? "dealt" : "playing";
}

const teamsOf = ({ teams }: TradingSetup) => Array.from({ length: teams }, (_, team) => team);

export const classroomScreens: ClassroomScreens<TradingSetup, TradingScreen> = {
  text() {
    return {
      deal: t("classroom.controls.deal"),
      again: t("classroom.controls.nextRound"),
      end: t("classroom.controls.ring"),
      endQuestion: t("classroom.controls.ringQuestion"),
      roster: t("classroom.roster.pupils"),
      mainSlide: t("classroom.slides.values"),
    };
  },
  usualSetup: { ...USUAL_TRADING, copies: USUAL_COPIES },
  Choices: TradingChoices,
  isReady: (setup) => !!setup.words,
  // The words may have been edited by next time.
  remembered: (setup) => ({ ...setup, words: null }),
  sharesDevices: false,

  stageOf,
  timeOf,
  isLeftOut: hasNotTraded,
  slides: (stage) => (stage === "gathering" ? [] : ["words", "dialogue"]),
  Slide({ view, run, clock }) {
    const market = marketOf(view);
    if (!market) return null;
    if (view.switches.slide === "words") return <WordDrill script={market.script} words={market.words} />;
    if (view.switches.slide === "dialogue") return <Dialogue script={market.script} words={market.words} />;
    if (stageOf(view) === "over") return <MarketResults view={view} run={run} market={market} />;
    const { values, rules } = market.market;
    return (
      <MarketBoard
        script={market.script}
        words={market.words}
        values={values}
        multipliers={rules.multipliers}
        time={timeOf(view, clock)}
      />
    );
  },
  Roster({ view, game, chips }) {
    const present = presentIn(view);
    return (
      <>
        {!game.teams && chips(present)}
        <div class={rosterStyles.groups}>
          {present.length > 0 &&
            teamsOf(game).map((team) => (
              <section key={team} class={rosterStyles.group}>
                <h3>
                  <TeamMark team={team} />
                </h3>
                {chips(present.filter((pupil) => pupil.team === team))}
              </section>
            ))}
        </div>
      </>
    );
  },
  Destinations: ({ game, pupil, onMove }) =>
    game.teams > 0 ? (
      <Choice
        class={rosterStyles.destinations}
        label={t("classroom.pupilActions.toTeam")}
        options={teamsOf(game)}
        value={pupil.team ?? -1}
        onChange={onMove}
        show={(team) => <TeamMark team={team} />}
      />
    ) : null,

  PupilPlay,
  leadersStep({ over, screen }) {
    if (over) return { label: t("classroom.controls.nextRound"), command: { kind: "deal", table: null } };
    return screen.closes_at === null
      ? { label: t("classroom.controls.startTrading"), command: { kind: "start" } }
      : undefined;
  },
};

function PupilPlay({ view, clock, ...props }: PlayProps<TradingScreen> & { view: PupilView }) {
  const now = useRunningClock(clock, !props.latest.over && !view.frozen);
  return <TradingGame {...props} clock={now} led />;
}
