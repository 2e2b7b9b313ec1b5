import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Deck } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import {
  HintChoice,
  ListReader,
  LONGEST_DECK_NAME,
  PackFinder,
  titleOf,
  useShelf,
  WordMark,
} from "../../games/trading";
import { t } from "../../messages";
import { editAddress, MY_LESSONS, playAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { toggled } from "../../ui/Check";
import { classes } from "../../ui/classes";
import { Page, Panel } from "../../ui/Page";
import { ShareButton } from "../../ui/sharing/ShareDialog";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./DeckList.module.css";

async function openEditor({ id }: Pick<Deck, "id">) {
  location.hash = editAddress(id);
}

async function create(content: Omit<Deck, "id">) {
  const deck = { ...content, id: randomId() };
  await backend.saveDeck(deck);
  await openEditor(deck);
}

export function DeckList() {
  const { shelf, problem, hints, chooseHints } = useShelf();

  const [ticked, setTicked] = useState<string[]>([]);
  const copying = useJob();
  const chosen = shelf ? [...shelf.decks, ...shelf.packs].filter(({ id }) => ticked.includes(id)) : [];

  const combine = () =>
    copying.run(async () => {
      const { words } = await backend.combineLists(chosen.map((deck) => deck.words));
      await create({ name: chosen.map(titleOf).join(" + ").slice(0, LONGEST_DECK_NAME), words });
    });

  const row = (deck: Deck, own: boolean) => {
    const title = titleOf(deck);
    return (
      <li key={deck.id}>
        <label class={classes(formStyles.checkbox, styles.checkbox)}>
          <input
            type="checkbox"
            aria-label={t("teacher.deckList.select", { deck: title })}
            checked={ticked.includes(deck.id)}
            onChange={(event) => setTicked(toggled(ticked, deck.id, event.currentTarget.checked))}
          />
          <span>
            <strong dir="auto">{title}</strong>
            <small>{t("teacher.words", { count: deck.words.length })}</small>
          </span>
        </label>
        <span class={styles.preview}>
          {deck.words.slice(0, 3).map((word) => (
            <WordMark key={word.word} word={word} />
          ))}
        </span>
        <span class={classes(pageStyles.actions, styles.actions)}>
          {own ? (
            <Button href={editAddress(deck.id)} aria-label={t("teacher.deckList.editDeck", { deck: title })}>
              {t("teacher.deckList.edit")}
            </Button>
          ) : (
            <Button
              aria-label={t("teacher.deckList.copyDeck", { deck: title })}
              onClick={() => copying.run(() => create({ name: title, words: deck.words }))}
            >
              {t("teacher.deckList.copy")}
            </Button>
          )}
          <Button href={playAddress(deck.id)} aria-label={t("teacher.deckList.playDeck", { deck: title })}>
            {t("teacher.deckList.play")}
          </Button>
          {own && (
            <ShareButton
              things={[{ kind: "words", name: title, words: deck.words, dialogue: null }]}
              label={t("sharing.shareNamed", { name: title })}
            />
          )}
        </span>
      </li>
    );
  };

  return (
    <Page title={t("teacher.title")} back={MY_LESSONS}>
      <Warning problem={problem} />
      <div class={pageStyles.twoColumns}>
        <div>
          <Panel title={t("teacher.deckList.own")}>
            <ListReader hints={hints} label={t("teacher.deckList.make")} onDeck={openEditor}>
              <HintChoice value={hints} onChange={chooseHints} />
            </ListReader>
          </Panel>
        </div>
        <div>
          {shelf && shelf.decks.length > 0 && (
            <Panel title={t("teacher.deckList.decks")}>
              <ul class={styles.deckList}>{shelf.decks.map((deck) => row(deck, true))}</ul>
              <small>{t("teacher.deckList.kept")}</small>
            </Panel>
          )}
          <Panel title={t("teacher.deckList.packs")}>
            <PackFinder>
              {(found) => (
                <ul class={styles.deckList}>
                  {found
                    .flatMap(({ pack }) => shelf?.packs.find(({ id }) => id === pack.id) ?? [])
                    .map((deck) => row(deck, false))}
                </ul>
              )}
            </PackFinder>
          </Panel>
        </div>
      </div>
      {(chosen.length > 0 || copying.problem) && (
        <div class={pageStyles.actionBar}>
          <Warning problem={copying.problem} />
          <Button primary disabled={chosen.length < 2} onClick={combine}>
            {chosen.length < 2
              ? t("teacher.deckList.tickAnother")
              : t("teacher.deckList.combine", { decks: chosen.length })}
          </Button>
        </div>
      )}
    </Page>
  );
}
