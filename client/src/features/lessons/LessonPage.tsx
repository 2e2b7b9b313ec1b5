import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { UNREACHABLE } from "../../backend/problems";
import { type LessonView, PAPER_LIMITS } from "../../backend/protocol";
import { useSiteStatus } from "../../backend/site";
import { gameOf } from "../../games/registry";
import type { AnyPlan, AnySettings, PlanningProps } from "../../games/shared/planning";
import { TryRules } from "../../games/trials/TryRules";
import { explain, t } from "../../messages";
import { FULL_EDITION, MY_LESSONS } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Choice, Stepper } from "../../ui/controls";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { Warning } from "../../ui/Warning";
import { Classes } from "./Classes";
import { LessonActions } from "./LessonActions";
import { Printing } from "./Printing";
import { lessonTitle } from "./titles";
import { useLesson } from "./useLesson";
import { keepWay, keptWay, WAY_ICONS, waysFor } from "./way";
import planningStyles from "../../games/shared/planning.module.css";
import pageStyles from "../../ui/Page.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./LessonPage.module.css";

export type OpenLesson = ReturnType<typeof useLesson> & {
  view: LessonView;
  /** Resolves once every change so far has been saved, so that another call can read the lesson. */
  settled(): Promise<unknown>;
};

export function LessonPage({ id }: { id: string }) {
  const lesson = useLesson(id);
  const { view, problem, saved, attempt } = lesson;
  const settled = async () => saved || attempt({ kind: "edit", settings: {}, game: {} });
  return (
    <Page title={view ? lessonTitle(view.settings) : t("planning.lesson")} back={MY_LESSONS}>
      {view && <Lesson {...lesson} view={view} settled={settled} />}
      {!view && (problem ? <Warning problem={problem} /> : <p role="status">{t("teacher.working")}</p>)}
    </Page>
  );
}

function Lesson(lesson: OpenLesson) {
  const { view, problem, saved, change, settled } = lesson;
  const { settings, plan, runs } = view;
  const { kind, planning } = gameOf(settings.game);
  const { unsaved } = useSiteStatus();
  const [chosenWay, setWay] = useState(() => keptWay(view.id));
  const way = chosenWay ?? runs[runs.length - 1]?.played_on ?? "paper";
  const status = unsaved || (!saved && problem) ? "unsaved" : saved ? "saved" : "saving";
  const props: PlanningProps<AnySettings, AnyPlan> = {
    view,
    game: settings.game,
    plan,
    change,
    edit: (fields) => change({ kind: "edit", settings: fields, game: {} }),
    editGame: (game) => change({ kind: "edit", settings: {}, game }),
  };

  async function tryIt() {
    await settled();
    const { trading, go_fish } = await backend.call("try-lesson", { lesson: view.id });
    return trading ?? go_fish;
  }

  return (
    <>
      <LessonActions {...lesson}>
        <span role="status">{t(`documents.${status}`)}</span>
      </LessonActions>
      {problem && (
        <p class={classes(textStyles.warning, styles.trouble)} role="alert">
          {problem.code === UNREACHABLE.code && !saved ? t("planning.offline") : explain(problem)}
        </p>
      )}
      <div class={pageStyles.twoColumns}>
        <div>
          <Panel title={t("planning.cards")}>
            <Stepper
              label={t("planning.pupils")}
              value={settings.pupils}
              limits={PAPER_LIMITS.pupils}
              onChange={(pupils) => props.edit({ pupils })}
            />
            {runs.some(({ pupils }) => pupils !== settings.pupils) && <small>{t("planning.classes.ownSizes")}</small>}
            <Warning problem={plan.problem} />
            {plan.warnings.map((warning) => (
              <p key={warning.reason} class={textStyles.warning}>
                {explain(warning)}
              </p>
            ))}
            <planning.Cards {...props} />
          </Panel>
          <div class={pageStyles.panel}>
            <details>
              <summary>{t("planning.settings.title")}</summary>
              <div class={classes(planningStyles.fields, styles.settings)}>
                <planning.Settings {...props} />
                <TryRules
                  kind={kind}
                  rules={JSON.stringify({ ...settings, name: "" })}
                  ask={tryIt}
                  disabled={!!plan.problem}
                />
              </div>
            </details>
          </div>
        </div>
        <div>
          <section class={classes(pageStyles.panel, styles.how)}>
            <Choice
              class={styles.ways}
              label={t("planning.how")}
              options={waysFor(settings)}
              value={way}
              onChange={(each) => {
                keepWay(view.id, each);
                setWay(each);
              }}
              show={(each) => (
                <>
                  <Icon name={WAY_ICONS[each]} />
                  {t(`planning.ways.${each}.name`)}
                </>
              )}
            />
            {way === "paper" && <Printing {...lesson} />}
            {way !== "paper" && <p>{t(`planning.ways.${way}.about`)}</p>}
            {way === "link" && <small>{t("sharing.class.limits")}</small>}
            {way === "devices" && !backend.abilities.classes && (
              <>
                <p>{t("site.needs.class")}</p>
                <Button href={FULL_EDITION}>{t("site.howToGet")}</Button>
              </>
            )}
          </section>
          <Classes {...lesson} way={way === "devices" && !backend.abilities.classes ? "paper" : way} />
        </div>
      </div>
    </>
  );
}
