import { useEffect } from "preact/hooks";
import { recall, remember } from "../../backend/remembered";
import { RoomScreen } from "../../games/RoomScreen";
import { GAMES, gameNamed } from "../../games/registry";
import type { Game } from "../../games/shared/game";
import type { Step } from "../../games/shared/lesson";
import { explain, t } from "../../messages";
import { LESSONS, lessonAddress } from "../../ui/addresses";
import { Button, RoundButton } from "../../ui/Button";
import { reading } from "../../ui/boards/Clock";
import { classes } from "../../ui/classes";
import { Page } from "../../ui/Page";
import { Icon, Ornament } from "../../ui/Picture";
import { MuteButton } from "../../ui/voice";
import { useLesson, useTime } from "./usePaper";
import formStyles from "../../ui/forms.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./LessonPages.module.css";

const stepNamed = (game: Game, name: unknown) => game.lesson.steps.find((step) => step === name);

/** Where this browser left off, so that a closed tab comes back to it. */
const lastStep = (game: Game): Step => stepNamed(game, recall(`paper.${game.kind}`)) ?? "class";

export function LessonPages({ route }: { route: string }) {
  const [, , name, step] = route.split("/");
  const game = gameNamed(name);
  if (game) return <LessonPage key={name} game={game} step={stepNamed(game, step) ?? lastStep(game)} />;
  return (
    <Page title={t("paper.title")} back="#/">
      <p>{t("paper.about")}</p>
      <div class={styles.games}>
        {GAMES.map((each) => (
          <a
            key={each.kind}
            class={classes(formStyles.option, styles.option)}
            href={lessonAddress(each.kind, lastStep(each))}
          >
            <Ornament name={each.lesson.icon} class={styles.picture} />
            {each.text().name}
            <small>{each.lesson.about()}</small>
          </a>
        ))}
      </div>
    </Page>
  );
}

function LessonPage({ game, step }: { game: Game; step: Step }) {
  const { lesson, problem, change, saved } = useLesson(game.kind);
  const time = useTime(lesson?.time);
  useEffect(() => remember(`paper.${game.kind}`, step), [game, step]);

  const inRoom = lesson && game.lesson.isRoom?.(step, lesson);
  const Body = inRoom ? "div" : "main";
  const ticking = lesson?.time.running && time.left > 0;

  return (
    <div class={styles.lesson} data-saved={String(saved)}>
      <nav aria-label={t("paper.title")}>
        <RoundButton class={styles.round} href={LESSONS} aria-label={t("teacher.back")}>
          <Icon name="back" />
        </RoundButton>
        <ol>
          {game.lesson.steps.map((each) => (
            <li key={each}>
              <a href={lessonAddress(game.kind, each)} aria-current={each === step ? "step" : undefined}>
                {t(`paper.steps.${each}`)}
                {ticking && each !== step && each === game.lesson.timedStep && <small>{reading(time.left).text}</small>}
              </a>
            </li>
          ))}
        </ol>
        <MuteButton class={styles.round} />
      </nav>
      <Body class={styles.step} key={step}>
        {!inRoom && <h1 class={textStyles.screenReaderOnly}>{t(`paper.steps.${step}`)}</h1>}
        {lesson && <game.lesson.Step step={step} lesson={lesson} time={time} Room={RoomScreen} />}
        {problem?.code === "damaged" && (
          <Button primary class={styles.startOver} onClick={() => change({ kind: "next-class" })}>
            {t("paper.newLesson")}
          </Button>
        )}
      </Body>
      {problem && (
        <p class={textStyles.toast} role="alert">
          {problem.code === "unreachable" ? t("paper.offline") : explain(problem)}
        </p>
      )}
    </div>
  );
}
