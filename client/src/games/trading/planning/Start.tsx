import type { Deck, TradingSettings } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Panel } from "../../../ui/Page";
import { useJob } from "../../../ui/useJob";
import { Warning } from "../../../ui/Warning";
import { openNewLesson } from "../../shared/planning";
import { useShelf } from "../decks";
import { HintChoice } from "../lists/HintChoice";
import { ListReader } from "../lists/ListReader";
import { DeckTile, DeckTiles, PackFinder, PackTiles } from "../PackFinder";
import pageStyles from "../../../ui/Page.module.css";

const start = (name: string, game: Partial<TradingSettings>) =>
  openNewLesson({ kind: "trading", settings: { name }, game }, { replace: true });

const startFromDeck = ({ id, name }: Deck) => start(name, { deck: id });

export function TradingStart() {
  const { shelf, problem, hints, chooseHints } = useShelf();
  const job = useJob();

  const startFromPack = (pack: string) => job.run(() => start("", { pack, hints: hints || null }));

  return (
    <div class={pageStyles.twoColumns}>
      <div>
        <Panel title={t("teacher.deckList.own")}>
          <ListReader hints={hints} label={t("planning.start.useWords")} onDeck={startFromDeck}>
            <HintChoice value={hints} onChange={chooseHints} />
          </ListReader>
        </Panel>
        {shelf && shelf.decks.length > 0 && (
          <Panel title={t("teacher.deckList.decks")}>
            <DeckTiles>
              {shelf.decks.map((deck) => (
                <DeckTile
                  key={deck.id}
                  deck={deck}
                  size={deck.words.length}
                  onClick={() => job.run(() => startFromDeck(deck))}
                />
              ))}
            </DeckTiles>
          </Panel>
        )}
      </div>
      <div>
        <Panel title={t("teacher.deckList.packs")}>
          <Warning problem={job.problem ?? problem} />
          <PackFinder>{(packs, book) => <PackTiles packs={packs} book={book} onPick={startFromPack} />}</PackFinder>
        </Panel>
      </div>
    </div>
  );
}
