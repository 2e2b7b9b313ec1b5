import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { backend } from "../../../backend";
import { problemOf } from "../../../backend/problems";
import type { GoFishPlan, GoFishSetup, Problem, SortedFace, Sorting } from "../../../backend/protocol";
import { type KeysUnder, lookUp, t } from "../../../messages";
import { ClockBoard } from "../../../ui/boards/Clock";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { Panel } from "../../../ui/Page";
import { Ornament } from "../../../ui/Picture";
import { Warning } from "../../../ui/Warning";
import type { LessonScreens, StepProps } from "../../shared/game";
import type { PaperRun } from "../../shared/lesson";
import {
  ClassPanel,
  ClockButtons,
  KitButton,
  NextStep,
  PlanWarnings,
  RoundName,
  StepButtons,
  StepForm,
  WhatNext,
} from "../../shared/lesson";
import { goal } from "../levels";
import pageStyles from "../../../ui/Page.module.css";
import textStyles from "../../../ui/text.module.css";
import styles from "./Steps.module.css";

const RULE_SIGNS = ["glowing-star", "speech-balloon", "thumbs-up", "fishing-pole", "crown"] as const;

export const lessonScreens: LessonScreens = {
  steps: ["class", "rules", "demonstration", "play"],
  timedStep: "play",
  isRoom: (step, run) => step === "demonstration" && !run.plan.problem,
  Step: GoFishStep,
};

function GoFishStep({ step, run, time, Room }: StepProps) {
  const { plan } = run;
  if (plan.kind !== "go-fish") return null;
  const { rules, sorting, demonstration } = plan;
  if (step === "class" || plan.problem || !rules || !sorting) return <GoFishClass run={run} plan={plan} />;
  if (step === "demonstration")
    return <Demonstration key={JSON.stringify(demonstration)} setup={demonstration} Room={Room} />;

  const standIns = sorting.faces.filter(({ name, value, keep }) => keep > 0 && name !== String(value));
  const heading = (
    <>
      <h2>{goal(rules)}</h2>
      <p class={styles.standIns}>
        {standIns.map(({ name, value }) => (
          <span key={name}>{`${name} ${t("common.signs.equals")} ${value}`}</span>
        ))}
      </p>
    </>
  );
  if (step === "rules") {
    const { target, max_set } = rules;
    const sums = rules.sums as KeysUnder<"gofish.rules.lay">;
    const lines = [
      max_set === null
        ? t(`paper.goFishRules.deal.${sums}.anySize`, { target })
        : t(`paper.goFishRules.deal.${sums}.${max_set === 2 ? "pairs" : "upTo"}`, { target, size: max_set }),
      t("paper.goFishRules.ask"),
      t("paper.goFishRules.take"),
      t("paper.goFishRules.fish"),
      t(demonstration.together ? "paper.goFishRules.together" : "paper.goFishRules.win"),
    ];
    return (
      <Fitted class={styles.rulesBoard}>
        {heading}
        <ol>
          {RULE_SIGNS.map((sign, at) => (
            <li key={sign}>
              <Ornament name={sign} class={styles.picture} />
              {lines[at]}
            </li>
          ))}
        </ol>
      </Fitted>
    );
  }
  return (
    <>
      <ClockBoard time={time}>{heading}</ClockBoard>
      <StepButtons>
        <RoundName run={run} />
        <ClockButtons run={run} time={time} />
        {time.left === 0 && <WhatNext run={run} firstStep="play" />}
      </StepButtons>
    </>
  );
}

function GoFishClass({ run, plan }: { run: PaperRun; plan: GoFishPlan }) {
  const { rules, sorting } = plan;
  const toPrint = !sorting || (sorting.box === "printed" ? plan.new_decks > 0 : sorting.lacking.length > 0);
  return (
    <>
      <StepForm step="class">
        <div class={pageStyles.twoColumns}>
          <div>
            <ClassPanel run={run}>{sorting && <Tables sorting={sorting} />}</ClassPanel>
          </div>
          <div>
            <Panel title={t("paper.sortCards")}>
              {rules && <p class={textStyles.lead}>{goal(rules)}</p>}
              {sorting && <SortedOut sorting={sorting} />}
              <PlanWarnings run={run} />
              {toPrint && <KitButton run={run} label={t("paper.printGoFish")} />}
            </Panel>
          </div>
        </div>
      </StepForm>
      <StepButtons>{!plan.problem && <NextStep run={run} step="rules" />}</StepButtons>
    </>
  );
}

function Tables({ sorting: { tables, decks } }: { sorting: Sorting }) {
  const [fewest, most] = [Math.min(...tables), Math.max(...tables)];
  return (
    <p class={textStyles.lead} role="status">
      {t(fewest === most ? "paper.tables" : "paper.unevenTables", { tables: tables.length, fewest, most, decks })}
    </p>
  );
}

function SortedOut({ sorting: { box, faces, cards, wanted, lacking } }: { sorting: Sorting }) {
  const pile = (title: string, copiesOf: (face: SortedFace) => number) =>
    faces.some(copiesOf) && (
      <>
        <h3>{title}</h3>
        <ul class={styles.faces} aria-label={title}>
          {faces
            .filter((face) => copiesOf(face) > 0)
            .map((face) => (
              <li key={face.name}>
                <b class={classes(lookUp(`paper.faces.${face.name}`) && styles.named)}>
                  {lookUp(`paper.faces.${face.name}`) ?? face.name}
                </b>
                <small>{t("common.signs.times") + copiesOf(face)}</small>
              </li>
            ))}
        </ul>
      </>
    );
  return (
    <>
      <p>{t("paper.whichDeck", { deck: lookUp(`planning.goFish.boxes.${box}`) ?? box })}</p>
      <div class={styles.outPile}>{pile(t("paper.takeOutCards"), (face) => face.take_out)}</div>
      <div>{pile(t("paper.keepCards", { cards }), (face) => face.keep)}</div>
      {lacking.length > 0 ? (
        <p class={textStyles.warning}>{t("paper.lacking", { values: lacking, count: lacking.length })}</p>
      ) : (
        cards < wanted && <small>{t("paper.shorter", { wanted })}</small>
      )}
    </>
  );
}

/** An ordinary room. Coming back finds the same game, until it is finished. */
function Demonstration({ setup, Room }: { setup: GoFishSetup; Room: StepProps["Room"] }) {
  const [{ code, problem }, setRoom] = useState<{ code?: string; problem?: Problem }>({});

  // The table is sized for a whole screen, and the steps take some of this one.
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-demonstrating", true);
    return () => document.documentElement.removeAttribute("data-demonstrating");
  }, []);

  useEffect(() => {
    async function find() {
      const begun = (await backend.unfinishedRooms()).find(
        (room) => JSON.stringify(room.setup) === JSON.stringify(setup),
      );
      return { code: begun?.code ?? (await backend.openRoom(setup)) };
    }
    find().then(setRoom, (error) => setRoom({ problem: problemOf(error) }));
  }, []);

  return code ? <Room code={code} /> : <Warning problem={problem ?? null} />;
}
