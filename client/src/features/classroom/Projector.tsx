import { useEffect, useRef } from "preact/hooks";
import type { LeadView, RunSummary } from "../../backend/protocol";
import type { JoinInfo } from "../../backend/useJoinAddresses";
import { gameOf } from "../../games/registry";
import { presentIn } from "../../games/shared/classroom";
import { nameOf } from "../../games/shared/players";
import { t } from "../../messages";
import { consoleAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Fitted } from "../../ui/boards/Fitted";
import { Notice, Toast } from "../../ui/Notice";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { spacedCode } from "../../ui/spacedCode";
import { useRunningClock } from "../../ui/useRunningClock";
import { useWakeLock } from "../../ui/useWakeLock";
import { sound, TapForBell } from "../../ui/voice";
import { Controls, Slides } from "./Controls";
import { gameIn, stageOf } from "./gameIn";
import { Invitation, typedAddress } from "./Invitation";
import { RoundCount } from "./RoundCount";
import { useLeading } from "./useLeading";
import { useRoomLesson } from "./useRoomLesson";
import screenStyles from "../../ui/screen.module.css";
import textStyles from "../../ui/text.module.css";
import invitationStyles from "./Invitation.module.css";
import styles from "./Projector.module.css";

const DEMONSTRATION = 0;

export function Projector({ code: typed }: { code: string }) {
  const { view, clock, problems, send, question, joinInfo } = useLeading(typed, "projector");
  const { lesson, roundsUnseen } = useRoomLesson(view);
  const stage = view && stageOf(view);
  const before = useRef(stage);
  useWakeLock();

  useEffect(() => {
    if (before.current === "playing" && stage === "over") sound("bell");
    before.current = stage;
  }, [stage]);

  if (!view) return <Notice problem={problems.connection} />;
  const { code } = view;
  const { Play } = gameOf(view.setup.game);
  const demo = view.switches.slide === "demo" ? view.demonstration : null;
  return (
    <div class={styles.projector} data-projector data-game={view.setup.game.kind}>
      {demo ? (
        <Play key={demo.game} latest={demo} clock={clock} send={send} led />
      ) : (
        <main class={screenStyles.screen}>
          <h1 class={textStyles.screenReaderOnly}>{t("classroom.console.projector")}</h1>
          {view.switches.frozen && (
            <p class={styles.paused} role="status">
              <Ornament name="eyes" class={styles.picture} /> {t("classroom.pupil.frozen")}
            </p>
          )}
          <Slide run={roundsUnseen ? undefined : lesson?.run} view={view} clock={clock} joinInfo={joinInfo} />
        </main>
      )}
      <nav class={styles.toolbar} aria-label={t("classroom.console.title")}>
        <p>
          {joinInfo.address && <span>{typedAddress(joinInfo.address.url)}</span>} <b>{spacedCode(code)}</b>{" "}
          <RoundCount view={view} lesson={lesson} roundsUnseen={roundsUnseen} />
        </p>
        {demo && (
          <Button onClick={() => send({ kind: "deal", table: DEMONSTRATION })}>
            <Icon name="again" />
            {t("classroom.controls.dealAgain")}
          </Button>
        )}
        {view.duty === "teacher" && (
          <>
            <Slides view={view} send={send} />
            <Controls view={view} send={send} />
            <Button href={consoleAddress(code)}>
              <Icon name="sliders" />
              {t("classroom.console.title")}
            </Button>
          </>
        )}
      </nav>
      {stage === "playing" && <TapForBell />}
      {question}
      <Toast problems={problems} />
    </div>
  );
}

interface SlideProps {
  view: LeadView;
  run?: RunSummary;
  clock: number;
  joinInfo: JoinInfo;
}

function Slide({ view, run, clock, joinInfo }: SlideProps) {
  const { slide, frozen } = view.switches;
  const [stage, game] = [stageOf(view), gameIn(view)];
  const now = useRunningClock(clock, !!game.timeOf && stage === "playing" && !frozen);
  if (slide === "join" || (stage === "gathering" && !game.slides(stage).includes(slide))) {
    return (
      <div class={styles.arrivals}>
        <Fitted class={invitationStyles.howToJoin}>
          <Invitation code={view.code} joinInfo={joinInfo} />
        </Fitted>
        <Fitted class={styles.arrived}>
          <p role="status">{t("classroom.console.here", { pupils: presentIn(view).length })}</p>
          <ul>
            {presentIn(view).map(({ number, player }) => (
              <li key={number}>
                <Animal animal={player.animal} alt={nameOf(player)} class={styles.animal} />
              </li>
            ))}
          </ul>
        </Fitted>
      </div>
    );
  }
  return <game.Slide view={view} game={view.setup.game} run={run} clock={now} />;
}
