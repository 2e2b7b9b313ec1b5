/** Today's class when the tablets are the cards: who is here, and the link that is made for them. */
import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { runAddress } from "../../../ui/addresses";
import { Button } from "../../../ui/Button";
import { Check, toggled } from "../../../ui/Check";
import { Confirm } from "../../../ui/Confirm";
import { classes } from "../../../ui/classes";
import { Panel } from "../../../ui/Page";
import { Icon } from "../../../ui/Picture";
import { PhotoChoice } from "../../../ui/sharing/PhotoChoice";
import { useJob } from "../../../ui/useJob";
import { ClassPanel, NextStep, PlanWarnings, StepButtons, StepForm } from "../../shared/lesson";
import { TeamMark } from "../../shared/TeamMark";
import type { TradingRun } from "./run";
import pageStyles from "../../../ui/Page.module.css";
import textStyles from "../../../ui/text.module.css";
import styles from "./Link.module.css";

export function LinkClass({ run }: { run: TradingRun }) {
  const { link, absent, settings } = run;
  const numbers = Array.from({ length: run.pupils }, (_, at) => at + 1);
  const words = ("words" in settings.game && settings.game.words) || [];
  const photos = words.filter(({ picture }) => picture?.startsWith("photo-")).map(({ word }) => word);
  return (
    <>
      <StepForm step="class">
        <div class={pageStyles.twoColumns}>
          <div>
            <ClassPanel run={run}>
              <PhotoChoice words={photos} value={run.photos} onChange={(photos) => run.edit({ photos })} />
              <PlanWarnings run={run} />
            </ClassPanel>
          </div>
          <div>
            <Panel title={t("sharing.class.whoIsHere")}>
              <p role="status">
                {t("sharing.class.untick", { here: numbers.filter((each) => !absent.includes(each)).length })}
              </p>
              <div class={styles.register}>
                {numbers.map((number) => (
                  <Check
                    key={number}
                    class={classes(styles.number, absent.includes(number) && styles.absent)}
                    label={String(number)}
                    checked={!absent.includes(number)}
                    onChange={(here) => run.edit({ absent: toggled(absent, number, !here) })}
                  />
                ))}
              </div>
              {link && <Teams teams={link.teams} />}
            </Panel>
          </div>
        </div>
      </StepForm>
      <StepButtons>
        {link?.outdated && <p class={classes(textStyles.warning, styles.outdated)}>{t("sharing.class.outdated")}</p>}
        {(!link || link.outdated) && <MakeLink run={run} />}
        {link && <NextStep run={run} step="link" quiet={link.outdated} />}
      </StepButtons>
    </>
  );
}

function Teams({ teams }: { teams: number[][] }) {
  if (teams.length === 0) return null;
  return (
    <ul class={styles.teams} aria-label={t("trading.teams")}>
      {Array.from(teams.entries(), ([team, numbers]) => (
        <li key={team}>
          <TeamMark team={team} /> {numbers.join(", ")}
        </li>
      ))}
    </ul>
  );
}

function MakeLink({ run }: { run: TradingRun }) {
  const [asking, setAsking] = useState(false);
  const job = useJob();
  const label = t(run.link ? "sharing.class.makeNew" : "sharing.class.make");

  function make() {
    setAsking(false);
    job.run(async () => {
      if (!(await run.makeLink())) location.hash = runAddress(run.lesson, run.id, "link");
    });
  }

  return (
    <>
      <Button
        primary
        disabled={!!run.plan.problem}
        aria-busy={job.busy}
        onClick={run.link ? () => setAsking(true) : make}
      >
        <Icon name="link" />
        {label}
      </Button>
      {asking && (
        <Confirm
          question={t("sharing.class.sure")}
          yes={label}
          no={t("sharing.class.keepOld")}
          onYes={make}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}
