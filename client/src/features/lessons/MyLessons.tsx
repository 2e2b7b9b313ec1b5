import { useEffect, useState } from "preact/hooks";
import type { LessonSummary } from "../../backend/protocol";
import { useCall } from "../../backend/useCall";
import { useOpenClasses } from "../../backend/useOpenClasses";
import { GAMES, gameOf } from "../../games/registry";
import { t } from "../../messages";
import { consoleAddress, DECKS, guideAddress, lessonPage, NEW_LESSON, PROGRESS, SAVED } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { spacedCode } from "../../ui/spacedCode";
import { Warning } from "../../ui/Warning";
import { resultOf } from "./Classes";
import { adoptOldPlans } from "./oldPlans";
import { lessonTitle, runTitle } from "./titles";
import styles from "./MyLessons.module.css";

const RUNS_SHOWN = 4;

export function MyLessons() {
  const [adopted, setAdopted] = useState(false);
  useEffect(() => void adoptOldPlans().then(() => setAdopted(true)), []);
  return (
    <Page title={t("planning.title")} back="#/">
      <Button primary class={styles.new} href={NEW_LESSON}>
        <Icon name="plus" />
        {t("planning.new")}
      </Button>
      {adopted && <Lessons />}
      <nav class={styles.elsewhere} aria-label={t("planning.elsewhere")}>
        <a href={DECKS}>{t("teacher.title")}</a>
        <a href={PROGRESS}>{t("progress.title")}</a>
        <a href={SAVED}>{t("site.saved.title")}</a>
        {GAMES.map(({ kind, text }) => (
          <a key={kind} href={guideAddress(kind)}>
            {t("planning.guideTo", { game: text().name })}
          </a>
        ))}
      </nav>
    </Page>
  );
}

function Lessons() {
  const { answer: lessons, problem } = useCall("lessons", { delete: null });
  const open = useOpenClasses();
  if (!lessons) return problem ? <Warning problem={problem} /> : <p role="status">{t("teacher.working")}</p>;
  const rooms = open.filter(({ code }) => !lessons.some(({ runs }) => runs.some(({ room }) => room === code)));
  return (
    <>
      <Warning problem={problem} />
      {lessons.length === 0 && <Welcome />}
      <ul class={styles.lessons}>
        {lessons.map((lesson) => (
          <li key={lesson.id}>
            <Lesson {...lesson} />
          </li>
        ))}
      </ul>
      {rooms.length > 0 && (
        <nav class={styles.elsewhere} aria-label={t("planning.rooms")}>
          <span>{t("planning.rooms")}</span>
          {rooms.map(({ code }) => (
            <a key={code} href={consoleAddress(code)}>
              {spacedCode(code)}
            </a>
          ))}
        </nav>
      )}
    </>
  );
}

function Lesson({ id, settings, sample, printed, runs }: LessonSummary) {
  const { planning, text } = gameOf(settings.game);
  return (
    <a class={styles.lesson} href={lessonPage(id)}>
      <span class={styles.face} aria-hidden="true">
        <planning.Face game={settings.game} sample={sample} />
      </span>
      <span class={styles.about}>
        <h2>
          <bdi>{lessonTitle(settings)}</bdi>
        </h2>
        <small>{[text().name, ...(printed ? [t("planning.printed")] : [])].join(" · ")}</small>
        {runs.slice(-RUNS_SHOWN).map((run) => (
          <span key={run.id} class={styles.run}>
            <strong>
              <bdi>{runTitle(run)}</bdi>
            </strong>{" "}
            {resultOf(run) ?? t("planning.classes.pupils", { count: run.pupils })}
          </span>
        ))}
        {runs.length > RUNS_SHOWN && <small>{t("planning.classes.more", { count: runs.length - RUNS_SHOWN })}</small>}
      </span>
    </a>
  );
}

function Welcome() {
  return (
    <ol class={styles.welcome}>
      {(["pencil", "print", "screen"] as const).map((step) => (
        <li key={step}>
          <Icon name={step} class={styles.icon} />
          <span>
            <strong>{t(`planning.welcome.${step}.name`)}</strong>
            <small>{t(`planning.welcome.${step}.about`)}</small>
          </span>
        </li>
      ))}
    </ol>
  );
}
