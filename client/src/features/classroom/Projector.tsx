import { useEffect, useRef } from "preact/hooks";
import type { LeadView } from "../../backend/protocol";
import { GoFishGame } from "../../games/gofish/Game";
import { t } from "../../messages";
import { Dialogue, Fitted, MarketBoard, WordDrill } from "../../ui/boards";
import { Notice, Toast } from "../../ui/Notice";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { withScreen } from "../../ui/useStage";
import { sound } from "../../ui/voice";
import { consoleAddress, spacedCode } from "./addresses";
import { Controls, Slides } from "./Controls";
import { Invitation, type Reaching, typedAddress, useReach } from "./Invitation";
import { MarketResults, Tables, Ways } from "./results";
import { marketOf, presentIn, stageOf, timeOf } from "./stage";
import { useClass, useRunningClock } from "./useClass";
import { nameOf } from "./Waiting";

const DEMONSTRATION = 0;

export function Projector({ code }: { code: string }) {
  const { view, clock, trouble, failure, send } = useClass<LeadView>(code, "projector");
  const reaching = useReach(code);
  const stage = view && stageOf(view);
  const before = useRef(stage);

  useEffect(() => {
    if (before.current === "playing" && stage === "over") sound("bell");
    before.current = stage;
  }, [stage]);

  if (!view) return <Notice problem={trouble} />;
  const demo = view.switches.slide === "demo" ? view.demonstration : null;
  return (
    <div class={`projector for-${view.setup.game.kind}`}>
      {demo?.screen.kind === "go-fish" ? (
        <GoFishGame key={demo.game} latest={withScreen(demo, demo.screen)} send={send} led />
      ) : (
        <main class="screen">
          <h1 class="unseen">{t.classroom.console.projector}</h1>
          {view.switches.frozen && (
            <p class="paused" role="status">
              <Ornament name="eyes" /> {t.classroom.pupil.frozen}
            </p>
          )}
          <Slide code={code} view={view} clock={clock} reaching={reaching} />
        </main>
      )}
      <nav class="lectern" aria-label={t.classroom.console.title}>
        <p>
          {reaching.address && <span>{typedAddress(reaching.address.url)}</span>} <b>{spacedCode(code)}</b>
        </p>
        {demo && (
          <button type="button" class="button" onClick={() => send({ kind: "deal", table: DEMONSTRATION })}>
            <Icon name="again" />
            {t.classroom.controls.dealAgain}
          </button>
        )}
        {view.duty === "teacher" && (
          <>
            <Slides view={view} send={send} />
            <Controls view={view} send={send} />
            <a class="button" href={consoleAddress(code)}>
              <Icon name="sliders" />
              {t.classroom.console.title}
            </a>
          </>
        )}
      </nav>
      <Toast trouble={trouble} failure={failure} />
    </div>
  );
}

function Slide({ code, view, clock, reaching }: { code: string; view: LeadView; clock: number; reaching: Reaching }) {
  const { slide, frozen } = view.switches;
  const [stage, market] = [stageOf(view), marketOf(view)];
  const now = useRunningClock(clock, !!market && stage === "playing" && !frozen);
  if (slide === "ways") return <Ways ways={view.ways} />;
  if (slide === "join" || stage === "gathering") {
    return (
      <div class="arrivals">
        <Fitted class="how-to-join">
          <Invitation code={code} reaching={reaching} />
        </Fitted>
        <Fitted class="arrived">
          <p role="status">{t.classroom.console.here(presentIn(view).length)}</p>
          <ul>
            {presentIn(view).map(({ number, player }) => (
              <li key={number}>
                <Animal animal={player.animal} alt={nameOf(player)} />
              </li>
            ))}
          </ul>
        </Fitted>
      </div>
    );
  }
  if (!market) return stage === "over" ? <Ways ways={view.ways} /> : <Tables view={view} />;
  if (slide === "words") return <WordDrill words={market.words} />;
  if (slide === "dialogue") return <Dialogue words={market.words} />;
  if (stage === "over") return <MarketResults view={view} market={market} />;
  const { values, rules } = market.market;
  return <MarketBoard words={market.words} values={values} multipliers={rules.multipliers} time={timeOf(view, now)} />;
}
