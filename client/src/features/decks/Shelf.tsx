import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Deck } from "../../backend/protocol";
import { HINT_LANGUAGES, HINTS, titleOf, useShelf, WordMark } from "../../games/trading";
import { t } from "../../messages";
import { editAddress, LESSONS, planAddress, SAVED, SHELF } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { toggled } from "../../ui/Check";
import { classes } from "../../ui/classes";
import { Choice } from "../../ui/controls";
import { FileButton } from "../../ui/FileButton";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import type { Source } from "./Columns";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Shelf.module.css";

const LONGEST_NAME = 60;

export function ShelfPage({
  pasted,
  setPasted,
  onCreate,
}: {
  pasted: string;
  setPasted: (text: string) => void;
  onCreate: (deck: Omit<Deck, "id">, source?: Source) => Promise<void>;
}) {
  const { shelf, problem, hints, chooseHints } = useShelf();

  const [ticked, setTicked] = useState<string[]>([]);
  const reading = useJob();
  const copying = useJob();
  const chosen = shelf ? [...shelf.decks, ...shelf.packs].filter(({ id }) => ticked.includes(id)) : [];

  const read = (file: Blob, name?: string) =>
    reading.run(async () => {
      const { deck, listing } = await backend.readList(file, { hints });
      if (deck) {
        const contents = ({ name, words }: Deck) => JSON.stringify([name, words]);
        const known = (await backend.shelf("")).decks.find((each) => contents(each) === contents(deck));
        if (known) location.hash = editAddress(known.id);
        else await onCreate(deck);
      }
      if (!listing) return;
      const fallback = listing.words
        .slice(0, 3)
        .map(({ word }) => word)
        .join(", ");
      await onCreate(
        { name: (listing.title || name || fallback).slice(0, LONGEST_NAME), words: listing.words },
        { file, hints, listing },
      );
    });

  const combine = () =>
    copying.run(async () => {
      const { words } = await backend.combineLists(chosen.map((deck) => deck.words));
      await onCreate({ name: chosen.map(titleOf).join(" + ").slice(0, LONGEST_NAME), words });
    });

  const hintChoice = (
    <Choice
      label={t("teacher.deckList.hints")}
      options={HINTS}
      value={hints}
      onChange={chooseHints}
      show={(each) => (each ? HINT_LANGUAGES[each] : t("teacher.deckList.noHints"))}
    />
  );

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
            <strong>{title}</strong>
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
              onClick={() => copying.run(() => onCreate({ name: title, words: deck.words }))}
            >
              {t("teacher.deckList.copy")}
            </Button>
          )}
          <Button href={planAddress(deck.id)} aria-label={t("teacher.deckList.planFor", { deck: title })}>
            <Icon name="print" />
            {t("teacher.deckList.plan")}
          </Button>
        </span>
      </li>
    );
  };

  return (
    <Page title={t("teacher.title")} back="#/">
      <Warning problem={problem} />
      <div class={pageStyles.twoColumns}>
        <div>
          <Panel title={t("teacher.deckList.own")}>
            <label class={formStyles.entry}>
              {t("teacher.deckList.paste")}
              <textarea
                rows={6}
                placeholder={t("teacher.deckList.example")}
                value={pasted}
                onInput={(event) => setPasted(event.currentTarget.value)}
              />
            </label>
            {hintChoice}
            <Warning problem={reading.problem} />
            <div class={pageStyles.actions}>
              <Button primary disabled={!pasted.trim()} onClick={() => read(new Blob([pasted]))}>
                {reading.busy ? t("teacher.working") : t("teacher.deckList.make")}
              </Button>
              <FileButton
                label={t("teacher.deckList.upload")}
                onFile={(file) => read(file, file.name.replace(/\.\w+$/, ""))}
              />
            </div>
            <small>{backend.abilities.officeFiles ? t("teacher.deckList.kinds") : t("site.kinds")}</small>
          </Panel>
          <Panel title={t("paper.title")}>
            <p>{t("paper.about")}</p>
            <div class={pageStyles.actions}>
              <Button href={LESSONS}>
                <Icon name="screen" />
                {t("paper.open")}
              </Button>
            </div>
          </Panel>
          <Panel title={t("gofish.name")}>
            <p>{t("teacher.deckList.goFishAbout")}</p>
            <div class={pageStyles.actions}>
              <Button href={`${SHELF}/go-fish`}>
                <Icon name="print" />
                {t("teacher.deckList.goFish")}
              </Button>
            </div>
          </Panel>
          <Panel title={t("site.saved.title")}>
            <p>{t("site.saved.about")}</p>
            <div class={pageStyles.actions}>
              <Button href={SAVED}>
                <Icon name="save" />
                {t("site.saved.title")}
              </Button>
            </div>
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
            {hintChoice}
            <ul class={styles.deckList}>{shelf?.packs.map((deck) => row(deck, false))}</ul>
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
