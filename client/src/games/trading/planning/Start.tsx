import type { Deck, TradingSettings } from "../../../backend/protocol";
import { t } from "../../../messages";
import { classes } from "../../../ui/classes";
import { Panel } from "../../../ui/Page";
import { useJob } from "../../../ui/useJob";
import { Warning } from "../../../ui/Warning";
import { openNewLesson } from "../../shared/planning";
import { DeckFace, titleOf, useShelf } from "../decks";
import { HintChoice } from "../lists/HintChoice";
import { ListReader } from "../lists/ListReader";
import formStyles from "../../../ui/forms.module.css";
import pageStyles from "../../../ui/Page.module.css";
import styles from "./Start.module.css";

const start = (name: string, game: Partial<TradingSettings>) =>
  openNewLesson({ kind: "trading", settings: { name }, game }, { replace: true });

const startFromDeck = ({ id, name }: Deck) => start(name, { deck: id });

export function TradingStart() {
  const { shelf, problem, hints, chooseHints } = useShelf();
  const job = useJob();

  const tiles = (decks: Deck[], begin: (deck: Deck) => Promise<void>) => (
    <div class={styles.tiles}>
      {decks.map((deck) => (
        <button
          type="button"
          key={deck.id}
          class={classes(formStyles.option, styles.tile)}
          onClick={() => job.run(() => begin(deck))}
        >
          <DeckFace deck={deck} class={styles.picture} />
          <span>
            <bdi>{titleOf(deck)}</bdi>
            <small>{t("teacher.words", { count: deck.words.length })}</small>
          </span>
        </button>
      ))}
    </div>
  );

  return (
    <div class={pageStyles.twoColumns}>
      <div>
        <Panel title={t("teacher.deckList.own")}>
          <ListReader hints={hints} label={t("planning.start.useWords")} onDeck={startFromDeck}>
            <HintChoice value={hints} onChange={chooseHints} />
          </ListReader>
        </Panel>
      </div>
      <div>
        <Panel title={t("teacher.deckList.packs")}>
          <Warning problem={job.problem ?? problem} />
          {tiles(shelf?.packs ?? [], ({ id }) => start("", { pack: id, hints: hints || null }))}
        </Panel>
        {shelf && shelf.decks.length > 0 && (
          <Panel title={t("teacher.deckList.decks")}>{tiles(shelf.decks, startFromDeck)}</Panel>
        )}
      </div>
    </div>
  );
}
