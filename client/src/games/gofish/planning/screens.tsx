import { useState } from "preact/hooks";
import { backend } from "../../../backend";
import type { GoFishPlan, GoFishSettings } from "../../../backend/protocol";
import { PAPER_BOXES, PAPER_LIMITS, TABLE_SIZES, USUAL_GO_FISH } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Choice, Stepper } from "../../../ui/controls";
import { Panel } from "../../../ui/Page";
import { Icon } from "../../../ui/Picture";
import { useJob } from "../../../ui/useJob";
import { Warning } from "../../../ui/Warning";
import { openNewLesson, type PlanningProps, type PlanningScreens } from "../../shared/planning";
import { Framed, NumberCard } from "../cards";
import { HelpChoice, WayChoice } from "../choices";
import { LevelChoice } from "../LevelChoice";
import { EXAMPLES, goalOf, levelOf, spelled, USUAL_RULES } from "../levels";
import cardStyles from "../../../ui/card.module.css";
import pageStyles from "../../../ui/Page.module.css";
import planningStyles from "../../shared/planning.module.css";

type Props = PlanningProps<GoFishSettings, GoFishPlan>;

const PRINTED = "printed";

export const planningScreens: PlanningScreens<GoFishSettings, GoFishPlan> = {
  titleOf: ({ level }) => goalOf(level),
  Face({ game: { level } }) {
    const [named, { deck }] = [levelOf(level), spelled(level)];
    const values = named ? EXAMPLES[named.name].map(Math.abs).filter((each) => each <= deck.highest) : [deck.highest];
    return (
      <span class={cardStyles.trio}>
        {values.map((value) => (
          <NumberCard key={value} value={value} />
        ))}
      </span>
    );
  },
  Start,
  Cards,
  Settings,
  parts: { usual: ["cards", "rules"], more: ["sums"] },
  lacksCards: ({ new_decks }) => new_decks > 0,
  forPupils: ({ settings: { help }, game: { level } }) => ({ kind: "level", level, help }),
  needsNoCards: ({ shop_deck }) => shop_deck,
};

function Start() {
  const [rules, setRules] = useState(USUAL_RULES);
  const { busy, problem, run } = useJob();
  const start = () =>
    openNewLesson({ kind: "go-fish", game: { level: { ...USUAL_GO_FISH, ...rules } } }, { replace: true });
  return (
    <>
      <Panel title={t("planning.goFish.level")}>
        <LevelChoice value={rules} onChange={setRules} unfolded />
      </Panel>
      <div class={pageStyles.actionBar}>
        <Warning problem={problem} />
        <Button primary onClick={() => run(start)}>
          <Icon name="next" />
          {busy ? t("teacher.working") : t("planning.start.useLevel", { level: goalOf(rules) })}
        </Button>
      </div>
    </>
  );
}

function Cards({ view, game, plan, editGame }: Props) {
  const { deck, tables, new_decks } = plan;
  return (
    <>
      <LevelChoice value={game.level} onChange={(rules) => editGame({ level: { ...game.level, ...rules } })} />
      {deck.length > 0 && (
        <>
          <p role="status">
            <strong>{t("planning.goFish.summary", { tables: tables.length, cards: deck.length })}</strong>
          </p>
          {view.printed && !plan.shop_deck && new_decks < tables.length && (
            <p class={planningStyles.box} role="status">
              <strong>{t("planning.goFish.inBox", { count: tables.length - new_decks })}</strong>
            </p>
          )}
          <Framed.Provider value>
            <ul class={planningStyles.sheet}>
              {Array.from(new Set(deck), (value) => (
                <li key={value}>
                  <NumberCard value={value} />
                  <small>{t("common.signs.times") + deck.filter((each) => each === value).length}</small>
                </li>
              ))}
            </ul>
          </Framed.Provider>
          <Choice
            label={t("planning.goFish.cards")}
            options={[PRINTED, ...PAPER_BOXES] as const}
            value={(game.cards ?? PRINTED) as typeof PRINTED}
            onChange={(cards) => editGame({ cards })}
            show={(each) => t(`planning.goFish.boxes.${each}`)}
          />
          {plan.shop_deck && <small>{t("planning.goFish.shopDeck")}</small>}
        </>
      )}
    </>
  );
}

function Settings({ view: { settings }, game, edit, editGame }: Props) {
  return (
    <>
      <Choice
        label={t("planning.settings.tableSize")}
        options={TABLE_SIZES}
        value={settings.table_size}
        onChange={(table_size) => edit({ table_size })}
      />
      <Stepper
        label={t("planning.settings.playTime")}
        value={settings.minutes}
        limits={PAPER_LIMITS.minutes}
        onChange={(minutes) => edit({ minutes })}
      />
      {backend.abilities.classes && (
        <details>
          <summary>{t("planning.settings.onDevices")}</summary>
          <div class={planningStyles.fields}>
            <WayChoice value={game.level} onChange={(way) => editGame({ level: { ...game.level, ...way } })} />
            <HelpChoice value={settings.help} onChange={(help) => edit({ help })} />
          </div>
        </details>
      )}
    </>
  );
}
