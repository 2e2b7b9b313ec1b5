import type { TradingPlan, TradingSettings, Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { editAddress, playAddress } from "../../../ui/addresses";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Picture";
import { useJob } from "../../../ui/useJob";
import { Warning } from "../../../ui/Warning";
import type { PlanningProps } from "../../shared/planning";
import { PrintedWords } from "../lists/PrintedWords";
import { LessonDialogue } from "./LessonDialogue";
import { ownDeck } from "./ownDeck";
import pageStyles from "../../../ui/Page.module.css";
import planningStyles from "../../shared/planning.module.css";

export type Props = PlanningProps<TradingSettings, TradingPlan>;

const MOST_LISTED = 20;

export function TradingCards(props: Props) {
  const { view, game, plan, change } = props;
  const job = useJob();
  const { box, changes, left_out } = plan;
  const counts = { words: box.length, cards: box.reduce((sum, { copies }) => sum + (copies ?? 0), 0) };

  async function editWords() {
    const deck = await ownDeck(props);
    if (deck) location.hash = editAddress(deck.id, view.id);
  }

  return (
    <>
      {view.printed ? (
        <div class={planningStyles.box} role="status">
          <strong>{t("planning.trading.inBox", counts)}</strong>
          <Listed label={t("planning.trading.discarded")} words={plan.discarded} />
          <Listed label={t("planning.trading.takenOut", { pupils: plan.pupils })} words={plan.taken_out} />
          <Listed label={t("planning.trading.added")} words={changes?.added} />
          <Listed label={t("planning.trading.changed")} words={changes?.changed} />
          <Listed label={t("planning.trading.removed")} words={changes?.removed} />
          {changes && changes.new_cards.length === 0 && (
            <div class={pageStyles.actions}>
              <Button onClick={() => change({ kind: "printed", only_new: true, pupils: null })}>
                {t("planning.trading.accept")}
              </Button>
            </div>
          )}
        </div>
      ) : (
        !plan.problem && (
          <p role="status">
            <strong>{t("planning.trading.summary", { ...counts, left: plan.spare })}</strong>
          </p>
        )
      )}
      <LessonDialogue {...props} />
      <PrintedWords words={box.length > 0 ? box : plan.words} />
      <Listed label={t("planning.trading.leftOut", { count: left_out.length })} words={left_out} />
      <Warning problem={job.problem} />
      <div class={pageStyles.actions}>
        <Button onClick={() => job.run(editWords)}>
          <Icon name="pencil" />
          {t("planning.trading.editWords")}
        </Button>
        {!view.printed && left_out.length > 0 && (
          <Button onClick={() => change({ kind: "edit", settings: {}, game: { seed: game.seed + 1 } })}>
            <Icon name="again" />
            {t("planning.trading.otherWords")}
          </Button>
        )}
        {(game.deck || !game.words) && (
          <Button href={playAddress(game.deck ?? game.pack, view.id)}>{t("teacher.editor.play")}</Button>
        )}
      </div>
    </>
  );
}

function Listed({ label, words: all = [] }: { label: string; words?: Word[] }) {
  if (all.length === 0) return null;
  const [words, more] = [all.slice(0, MOST_LISTED).map(({ word }) => word), all.length - MOST_LISTED];
  return (
    <small>
      {label} <bdi>{more > 0 ? t("teacher.someWordsAndMore", { words, more }) : t("teacher.someWords", { words })}</bdi>
    </small>
  );
}
