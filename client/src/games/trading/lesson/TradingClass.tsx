import type { TradingPlan } from "../../../backend/protocol";
import { t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Panel } from "../../../ui/Page";
import { Icon } from "../../../ui/Picture";
import { ClassPanel, KitButton, NextStep, PlanWarnings, StepButtons, StepForm } from "../../shared/lesson";
import { TeamMark } from "../../shared/TeamMark";
import { WordCard } from "../cards";
import type { TradingRun } from "./run";
import cardStyles from "../../../ui/card.module.css";
import pageStyles from "../../../ui/Page.module.css";
import textStyles from "../../../ui/text.module.css";
import styles from "./TradingClass.module.css";

/** Today's class, its teams, and which of the lesson's cards it plays with. */
export function TradingClass({ run }: { run: TradingRun }) {
  const { plan } = run;
  const teams = run.rounds[run.round]?.teams ?? [];
  const toPrint = !run.printed || !!plan.changes?.new_cards.length || plan.problem?.code === "other-strips";
  return (
    <>
      <StepForm step="class">
        <div class={pageStyles.twoColumns}>
          <div>
            <ClassPanel run={run}>
              {teams.length > 0 && (
                <>
                  <p>{t("paper.countOff", { count: teams.length })}</p>
                  <ul class={styles.teams} aria-label={t("trading.teams")}>
                    {Array.from(teams.entries(), ([team, { pupils }]) => (
                      <li key={team}>
                        <TeamMark team={team} />
                        {t("paper.teamOf", { count: pupils })}
                      </li>
                    ))}
                  </ul>
                </>
              )}
            </ClassPanel>
          </div>
          <div>
            <Panel title={t("paper.sortCards")}>
              {plan.discarded.length > 0 && (
                <p class={textStyles.warning}>
                  {t("planning.trading.discarded")}{" "}
                  <bdi>{t("teacher.someWords", { words: plan.discarded.map(({ word }) => word) })}</bdi>
                </p>
              )}
              {!plan.problem && (plan.strips ? <Strips plan={plan} /> : <Stacks plan={plan} />)}
              <PlanWarnings run={run} />
              {!run.printed && !plan.problem && <small>{t("paper.notPrinted")}</small>}
              {toPrint && <KitButton run={run} label={run.printed ? t("paper.printMore") : t("paper.printCards")} />}
            </Panel>
          </div>
        </div>
      </StepForm>
      <StepButtons>{!plan.problem && <NextStep run={run} step="words" />}</StepButtons>
    </>
  );
}

function Stacks({ plan: { in_play: kept, taken_out: out, cards, spare } }: { plan: TradingPlan }) {
  // Whichever is fewer is less to find.
  const keeping = out.length === 0 || out.length > kept.length;
  return (
    <>
      <p class={textStyles.lead} role="status">
        {out.length === 0
          ? t("paper.useAll")
          : keeping
            ? t("paper.keepOnly", { words: kept.length })
            : t("paper.takeOut", { count: out.length })}
      </p>
      <ul class={classes(cardStyles.planned, !keeping && styles.takenOut)}>
        {(keeping ? kept : out).map((word) => (
          <li key={word.word}>
            <WordCard word={word} />
            {!keeping && <Icon name="close" class={styles.icon} />}
          </li>
        ))}
      </ul>
      <p>{t("paper.summary", { words: kept.length, cards, count: spare })}</p>
    </>
  );
}

function Strips({ plan: { pupils, strips, spare_hands } }: { plan: TradingPlan }) {
  return (
    <>
      <p class={textStyles.lead} role="status">
        {t("paper.strips.take", { pupils })}
      </p>
      {!!strips?.leftover.length && <p>{t("paper.strips.putAway", { count: strips.leftover.length })}</p>}
      {spare_hands > 0 && <p>{t("paper.strips.spare", { count: spare_hands })}</p>}
    </>
  );
}
