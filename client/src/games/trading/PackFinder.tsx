import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Deck, FoundPack } from "../../backend/protocol";
import { useCall } from "../../backend/useCall";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Option } from "../../ui/controls";
import { Icon } from "../../ui/Picture";
import { usePaused } from "../../ui/usePaused";
import { Warning } from "../../ui/Warning";
import { DeckFace, FIRST_PACKS, titleOf } from "./decks";
import formStyles from "../../ui/forms.module.css";
import styles from "./PackFinder.module.css";

const distinct = <T,>(all: T[]) => Array.from(new Set(all));
const naturally = (one: string, other: string) => one.localeCompare(other, "en", { numeric: true });
const asDeck = ({ pack, sample }: FoundPack): Deck => ({ id: pack.id, name: "", words: sample });
const unitsIn = ({ pack }: FoundPack, book: string) =>
  pack.suits.filter((each) => each.book === book).map(({ unit }) => unit);

/** One way of looking is used at a time, so that a forgotten one hides nothing. */
const NO_SEARCH = { text: "", topic: "", book: "", unit: "" };

/** Finds packs by typing, by topic or by book and unit. Until then it has only the first few. */
export function PackFinder({ children }: { children: (found: FoundPack[], book: string) => ComponentChildren }) {
  const [{ text, topic, book, unit }, setSearch] = useState(NO_SEARCH);
  const typed = usePaused(text.trim());
  const { answer, problem } = useCall("packs", { text: typed, hints: null });
  const all = useCall("packs", { text: "", hints: null }).answer ?? [];
  const topics = all.filter((each) => each === all.find(({ pack }) => pack.topic === each.pack.topic));
  const books = distinct(all.flatMap(({ pack }) => pack.suits.map((each) => each.book))).sort(naturally);
  const units = distinct(all.flatMap((each) => unitsIn(each, book))).sort(naturally);

  function find(): FoundPack[] {
    if (topic) return all.filter(({ pack }) => pack.topic === topic);
    const inUnit = (wanted: string) => all.filter((each) => unitsIn(each, book).includes(wanted));
    if (book) return distinct((unit ? [unit] : units).flatMap(inUnit));
    // The answer to no text, which is every pack, stands until the search's arrives.
    return typed && answer && answer.length < all.length ? answer : all.slice(0, FIRST_PACKS);
  }

  const found = find();
  const searching = !!(text || topic || book);
  // On a phone, every topic would push what was found off the screen.
  const offered = searching ? topics.filter(({ pack }) => pack.topic === topic) : topics;
  return (
    <div class={styles.finder}>
      <label class={formStyles.entry}>
        {t("teacher.finder.search")}
        <input
          type="search"
          value={text}
          placeholder={t("teacher.finder.example")}
          onInput={(event) => setSearch({ ...NO_SEARCH, text: event.currentTarget.value })}
        />
      </label>
      {books.length > 0 && (
        <div class={formStyles.sideBySide}>
          <label class={formStyles.entry}>
            {t("teacher.finder.book")}
            <select value={book} onChange={(event) => setSearch({ ...NO_SEARCH, book: event.currentTarget.value })}>
              <option value="">{t("teacher.finder.any")}</option>
              {books.map((each) => (
                <option key={each} value={each}>
                  {each}
                </option>
              ))}
            </select>
          </label>
          <label class={formStyles.entry}>
            {t("teacher.finder.unit")}
            <select
              value={unit}
              disabled={!book}
              onChange={(event) => setSearch({ ...NO_SEARCH, book, unit: event.currentTarget.value })}
            >
              <option value="">{t("teacher.finder.any")}</option>
              {units.map((each) => (
                <option key={each} value={each}>
                  {each}
                </option>
              ))}
            </select>
          </label>
        </div>
      )}
      {all.length > 0 && (
        <fieldset class={styles.topics} aria-label={t("teacher.finder.topics")}>
          {offered.map((first) => (
            <Option
              key={first.pack.topic}
              class={styles.topic}
              chosen={first.pack.topic === topic}
              onClick={() => setSearch({ ...NO_SEARCH, topic: topic ? "" : first.pack.topic })}
            >
              <DeckFace deck={asDeck(first)} class={styles.topicPicture} />
              {t(`teacher.topics.${first.pack.topic}`)}
            </Option>
          ))}
          {searching && (
            <button type="button" class={classes(formStyles.option, styles.topic)} onClick={() => setSearch(NO_SEARCH)}>
              <Icon name="back" />
              {t("teacher.finder.allTopics")}
            </button>
          )}
        </fieldset>
      )}
      <Warning problem={problem} />
      {all.length > 0 && (
        <small role="status">
          {found.length > 0
            ? t("teacher.finder.shown", { shown: found.length, all: all.length })
            : t("teacher.finder.nothing")}
        </small>
      )}
      {children(found, book)}
    </div>
  );
}

/** With `book`, each says only which of that book's units it suits. */
export function PackTiles({ packs, book, onPick }: { packs: FoundPack[]; book: string; onPick(id: string): void }) {
  return (
    <DeckTiles>
      {packs.map((found) => (
        <DeckTile key={found.pack.id} deck={asDeck(found)} size={found.size} onClick={() => onPick(found.pack.id)}>
          <small class={styles.sentence} lang="en">
            {found.sentence}
          </small>
          {found.pack.suits
            .filter((each) => !book || each.book === book)
            .map(({ book, unit, has_words }) => (
              <small key={book + unit}>
                {t(has_words ? "teacher.finder.suits" : "teacher.finder.sameTopic", { book, unit })}
              </small>
            ))}
        </DeckTile>
      ))}
    </DeckTiles>
  );
}

export const DeckTiles = ({ children }: { children: ComponentChildren }) => <div class={styles.tiles}>{children}</div>;

export function DeckTile(props: { deck: Deck; size: number; onClick(): void; children?: ComponentChildren }) {
  return (
    <button type="button" class={classes(formStyles.option, styles.tile)} onClick={props.onClick}>
      <DeckFace deck={props.deck} class={styles.picture} />
      <span>
        <bdi>{titleOf(props.deck)}</bdi>
        <small>{t("teacher.words", { count: props.size })}</small>
        {props.children}
      </span>
    </button>
  );
}
