import { useEffect } from "preact/hooks";
import { backend } from "../../backend";
import { localProblem } from "../../backend/problems";
import type { LessonView, RunView } from "../../backend/protocol";
import { randomId, recall, remember } from "../../backend/remembered";
import { RoomScreen } from "../../games/RoomScreen";
import { gameOf } from "../../games/registry";
import type { PaperRun } from "../../games/shared/lesson";
import { explain, t } from "../../messages";
import { lessonPage, MY_LESSONS, runAddress, runRoomAddress } from "../../ui/addresses";
import { Button, RoundButton } from "../../ui/Button";
import { reading } from "../../ui/boards/Clock";
import { Notice } from "../../ui/Notice";
import { Icon } from "../../ui/Picture";
import { useWakeLock } from "../../ui/useWakeLock";
import { MuteButton, TapForBell } from "../../ui/voice";
import { useLesson } from "./useLesson";
import { useTime } from "./useTime";
import { editRun, keepWay } from "./way";
import textStyles from "../../ui/text.module.css";
import styles from "./RunPages.module.css";

const NO_RUN = localProblem("no-run");
const LEFT_OFF = "run-step";

/** One class taking a lesson with paper cards or from a link, step by step on one screen. */
export function RunPages({ lesson, run, step, round }: { lesson: string; run: string; step?: string; round?: string }) {
  const link = useLesson(lesson, run);
  const { view, problem, saved } = link;
  if (!view?.run)
    return (
      <Notice problem={view ? (saved ? NO_RUN : null) : problem}>
        <Button primary href={view ? lessonPage(lesson) : MY_LESSONS}>
          {view ? t("paper.toLesson") : t("planning.title")}
        </Button>
      </Notice>
    );
  return (
    <div class={styles.lesson} data-saved={String(saved)}>
      <Steps key={run} run={paperRun(view, view.run, link, round)} named={step} />
      {problem && (
        <p class={textStyles.toast} role="alert">
          {problem.code === "unreachable" ? t("planning.offline") : explain(problem)}
        </p>
      )}
    </div>
  );
}

function paperRun(view: LessonView, run: RunView, link: ReturnType<typeof useLesson>, namedRound?: string): PaperRun {
  const { change, attempt, saved } = link;
  const { id: lesson, settings, printed, runs } = view;
  const way = run.played_on === "link" ? "link" : "paper";
  const waiting = runs
    .slice(runs.findIndex(({ id }) => id === run.id) + 1)
    .find(({ name, played_on, rounds_scored }) => name && played_on === way && !rounds_scored);
  return {
    ...run,
    lesson,
    settings,
    printed,
    saved,
    round: run.rounds.length - 1,
    namedRound: [...run.rounds.keys()].find((round) => String(round + 1) === namedRound),
    edit: (fields) => editRun(change, run, fields),
    makeLink: () => change({ kind: "make-link", run: run.id }),
    play: (inRound) => change({ kind: "play", run: run.id, change: inRound }),
    attempt: (inRound) => attempt({ kind: "play", run: run.id, change: inRound }),
    waiting: waiting?.name,
    async nextClass() {
      // Starting a run that is already there changes nothing.
      const next = waiting?.id ?? randomId();
      const refused = await change({
        kind: "start-run",
        run: next,
        played_on: way,
        name: "",
        pupils: null,
        group: null,
      });
      if (!refused) location.hash = runAddress(lesson, next, "class");
    },
    toKit() {
      if (run.pupils > settings.pupils) change({ kind: "edit", settings: { pupils: run.pupils }, game: {} });
      keepWay(lesson, "paper");
      location.hash = lessonPage(lesson);
    },
  };
}

function Steps({ run, named }: { run: PaperRun; named?: string }) {
  const screens = gameOf(run.plan).lesson;
  const [place, left] = [`${run.lesson}/${run.id}/`, recall(LEFT_OFF)];
  const steps = (run.played_on === "link" && screens.linkSteps) || screens.steps;
  const step = steps.find((each) => (named ? each === named : place + each === left)) ?? "class";
  const told = run.rounds[run.round]?.time;
  const time = useTime(told);
  useWakeLock();

  useEffect(() => {
    remember(LEFT_OFF, place + step);
    // Or else this window would move whenever another one leaves off somewhere else.
    if (named !== step) location.replace(runAddress(run.lesson, run.id, step));
  }, [named, step]);

  const onDevices = run.played_on === "devices" && step !== "results";
  const inRoom = !onDevices && screens.isRoom?.(step, run);
  const Body = inRoom ? "div" : "main";
  const ticking = told?.running && time.left > 0;

  return (
    <>
      <nav aria-label={t("paper.title")}>
        <RoundButton class={styles.round} href={lessonPage(run.lesson)} aria-label={t("paper.toLesson")}>
          <Icon name="back" />
        </RoundButton>
        {run.name && <bdi class={styles.name}>{run.name}</bdi>}
        <ol>
          {steps.map((each) => (
            <li key={each}>
              <a href={runAddress(run.lesson, run.id, each)} aria-current={each === step ? "step" : undefined}>
                {t(`paper.steps.${each}`)}
                {ticking && each !== step && each === screens.timedStep && <small>{reading(time.left).text}</small>}
              </a>
            </li>
          ))}
        </ol>
        <MuteButton class={styles.round} />
      </nav>
      <Body class={styles.step} key={step}>
        {!inRoom && <h1 class={textStyles.screenReaderOnly}>{t(`paper.steps.${step}`)}</h1>}
        {onDevices ? <OnDevices run={run} /> : <screens.Step step={step} run={run} time={time} Room={RoomScreen} />}
      </Body>
      {ticking && <TapForBell />}
    </>
  );
}

function OnDevices({ run }: { run: PaperRun }) {
  return (
    <div class={styles.onDevices}>
      <p>{t("paper.onDevices")}</p>
      {backend.abilities.classes && (
        <Button primary href={runRoomAddress(run.lesson, run.id)}>
          {t("paper.toRoom")}
        </Button>
      )}
      {gameOf(run.plan).lesson.linkSteps && (
        <Button onClick={() => run.edit({ played_on: "link" })}>{t("sharing.room.toLink")}</Button>
      )}
      <Button onClick={() => run.edit({ played_on: "paper" })}>{t("paper.toPaper")}</Button>
    </div>
  );
}
