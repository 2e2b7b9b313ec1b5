import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { backend } from "../../../backend";
import { problemOf } from "../../../backend/problems";
import { type GoFishSetup, PAPER_BOXES, type Problem, type SortedFace, type Sorting } from "../../../backend/protocol";
import { type KeysUnder, lookUp, t } from "../../../messages";
import { SHELF } from "../../../ui/addresses";
import { Button } from "../../../ui/Button";
import { ClockBoard } from "../../../ui/boards/Clock";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { Choice } from "../../../ui/controls";
import { Panel } from "../../../ui/Page";
import { Icon, Ornament } from "../../../ui/Picture";
import { Warning } from "../../../ui/Warning";
import type { LessonScreens, StepProps } from "../../shared/game";
import type { PaperLesson } from "../../shared/lesson";
import { ClassSize, ClockButtons, NextStep, StepButtons, StepForm } from "../../shared/lesson";
import { LevelChoice } from "../LevelChoice";
import { goal } from "../levels";
import pageStyles from "../../../ui/Page.module.css";
import textStyles from "../../../ui/text.module.css";
import styles from "./Steps.module.css";

const RULE_SIGNS = ["glowing-star", "speech-balloon", "thumbs-up", "fishing-pole", "crown"] as const;

export const lessonScreens: LessonScreens = {
  icon: "tropical-fish",
  about: () => t("paper.goFishAbout"),
  steps: ["class", "rules", "demonstration", "play"],
  timedStep: "play",
  isRoom: (step, lesson) => step === "demonstration" && !!lesson.pond,
  Step: GoFishStep,
};

function GoFishStep({ step, lesson, time, Room }: StepProps) {
  const { pond, settings } = lesson;
  if (settings.setup.kind !== "go-fish") return null;
  if (step === "class" || !pond) return <GoFishClass lesson={lesson} setup={settings.setup} />;
  if (step === "demonstration") return <Demonstration setup={pond.demonstration} Room={Room} />;

  const { rules, sorting, demonstration } = pond;
  const standIns = sorting.faces.filter(({ name, value }) => value !== null && name !== String(value));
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
        <ClockButtons lesson={lesson} time={time} />
      </StepButtons>
    </>
  );
}

function GoFishClass({ lesson, setup }: { lesson: PaperLesson; setup: GoFishSetup }) {
  const { pond, settings, settle } = lesson;
  return (
    <>
      <StepForm step="class">
        <div class={pageStyles.twoColumns}>
          <div>
            <Panel title={t("paper.today")}>
              <ClassSize lesson={lesson} />
              <LevelChoice value={setup} onChange={(rules) => settle({ setup: { ...setup, ...rules } })} />
              <Choice<string>
                label={t("paper.deck")}
                options={PAPER_BOXES}
                value={settings.deck || (pond?.sorting.box ?? "")}
                show={(box) => lookUp(`paper.boxes.${box}`)}
                onChange={(deck) => settle({ deck })}
              />
            </Panel>
          </div>
          <div>
            <Panel title={t("paper.sortCards")}>
              <Warning problem={lesson.problem} />
              {pond && <SortedOut sorting={pond.sorting} />}
              {(!pond || pond.sorting.lacking.length > 0) && (
                <Button href={`${SHELF}/go-fish`}>
                  <Icon name="print" />
                  {t("teacher.deckList.goFish")}
                </Button>
              )}
            </Panel>
          </div>
        </div>
      </StepForm>
      <StepButtons>{pond && <NextStep game="go-fish" step="rules" />}</StepButtons>
    </>
  );
}

function SortedOut({ sorting: { faces, decks, tables, cards, wanted, lacking } }: { sorting: Sorting }) {
  const [fewest, most] = [Math.min(...tables), Math.max(...tables)];
  const pile = (title: string, copiesOf: (face: SortedFace) => number) => (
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
      <p class={textStyles.lead} role="status">
        {t(fewest === most ? "paper.tables" : "paper.unevenTables", { tables: tables.length, fewest, most, decks })}
      </p>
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
