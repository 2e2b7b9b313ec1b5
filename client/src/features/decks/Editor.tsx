import { useRef, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Draft } from "../../backend/draft";
import type { Clash, Deck, Word } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { openNewLesson } from "../../games/shared/planning";
import { LONGEST_DECK_NAME, titleOf } from "../../games/trading";
import { t } from "../../messages";
import { DECKS, editAddress, lessonPage, playAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { classes } from "../../ui/classes";
import { download } from "../../ui/download";
import { Page } from "../../ui/Page";
import { Icon, Picture } from "../../ui/Picture";
import { Saving } from "../../ui/Saving";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { Gallery } from "./Gallery";
import { hintFor, useMeanings } from "./meanings";
import { followed, type Row, rowsOf, wordsOf } from "./rows";
import { WordRow } from "./WordRow";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Editor.module.css";
import wordRowStyles from "./WordRow.module.css";

const PAGE = 100;
const HINTS_SAMPLED = 50;
const FOLLOWING = ["spoken", "picture", "hint", "forms"] as const;
const BLANK: Word = { word: "", spoken: "", picture: null, hint: null, copies: null, forms: null };

export type DeckContent = Omit<Deck, "id">;

const FIELDS = {
  word: "roles.word",
  spoken: "roles.spoken",
  forms: "roles.spoken",
  hint: "roles.hint",
  copies: "roles.copies",
} as const;

function placeOf({ path: [, word, field] }: Clash): string {
  if (word === undefined) return t("teacher.editor.name");
  if (field === "picture") return t("teacher.editor.picture", { word });
  return field ? `${word} · ${t(`teacher.editor.${FIELDS[field as keyof typeof FIELDS]}`)}` : word;
}

function shownValue(value: unknown, { path }: Clash) {
  if (value === null) return path.length === 2 && t("documents.removed");
  if (path[2] === "picture") return <Picture name={String(value)} />;
  if (typeof value !== "object") return String(value);
  if (path[2] === "forms")
    return Object.values(value as object)
      .filter(Boolean)
      .join(" · ");
  const { word, spoken, hint, copies } = value as Word;
  return [word, spoken, hint, copies].filter(Boolean).join(" · ");
}

async function keepAsNew({ name, words }: DeckContent) {
  const id = randomId();
  await backend.saveDeck({ id, name, words });
  return editAddress(id);
}

/** `lesson` is the one that the teacher came from. */
export function Editor({ draft, lesson }: { draft: Draft<DeckContent>; lesson?: string }) {
  const back = lesson ? lessonPage(lesson) : DECKS;
  const form = useRef({ name: "", rows: [] as Row[], arrivals: -1 });

  /** With whatever has been written elsewhere since it was last asked for. */
  function currentForm() {
    const { content, arrivals } = draft;
    if (content && arrivals !== form.current.arrivals) {
      const { name, rows } = form.current;
      const typedName = name.trim() === content.name ? name : content.name;
      form.current = { name: typedName, rows: followed(rows, content.words), arrivals };
    }
    return form.current;
  }

  function change(changes: { name?: string; rows?: Row[] }) {
    form.current = { ...currentForm(), ...changes };
    if (draft.content) draft.edit({ ...draft.content, ...contentOf(form.current) });
  }

  const contentOf = (typed: typeof form.current): DeckContent => ({
    name: typed.name.trim() || t("teacher.untitled"),
    words: wordsOf(typed.rows),
  });
  const changeRow = (id: string, changed: (row: Row) => Row) =>
    change({ rows: currentForm().rows.map((row) => (row.id === id ? changed(row) : row)) });

  const { name, rows } = currentForm();
  const [shown, setShown] = useState(PAGE);
  const [picturing, setPicturing] = useState<string | null>(null);
  const [deleting, setDeleting] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const job = useJob();
  const retyping = useRef(new Set<Promise<unknown>>());

  const deck: Deck = { id: draft.name, ...contentOf(form.current) };
  const { words } = deck;
  const meaningsOf = useMeanings(words.slice(0, shown));
  const pictured = rows.find(({ id }) => id === picturing);
  const unpictured = words.filter(({ picture }) => !picture).length;

  const edit = (id: string, edited: (word: Word) => Word) =>
    changeRow(id, (row) => ({ ...row, word: edited(row.word) }));
  const setRemoved = (id: string, removed: boolean) => changeRow(id, (row) => ({ ...row, removed }));

  async function saveNow() {
    await Promise.all(retyping.current);
    return !draft.edited || (await draft.sync());
  }

  async function retype(id: string, began: Word, shown: Word, text: string): Promise<Word> {
    const hints = words.flatMap(({ hint }) => hint ?? []).slice(0, HINTS_SAMPLED);
    const found = await backend.call("retype-word", { word: began, text, hints }).catch(() => null);
    const now = currentForm().rows.find((row) => row.id === id)?.word;
    if (!found || now?.word !== text) return shown;
    // Whatever the teacher has chosen in the meantime is for the new word.
    const untouched = FOLLOWING.filter((field) => now[field] === shown[field]);
    edit(id, (word) => ({ ...word, ...Object.fromEntries(untouched.map((field) => [field, found[field]])) }));
    return found;
  }

  async function chooseMeaning(id: string, was: Word, meaning: Word) {
    edit(id, (word) => ({ ...word, spoken: meaning.spoken, picture: meaning.picture, forms: meaning.forms }));
    const hint = await hintFor(was, meaning);
    edit(id, (word) => (word.hint === was.hint && word.picture === meaning.picture ? { ...word, hint } : word));
  }

  async function leaveFor(address: string) {
    if (await saveNow()) location.hash = address;
  }

  async function makeLesson() {
    if (await saveNow())
      await openNewLesson({ kind: "trading", settings: { name: deck.name }, game: { deck: deck.id } });
  }

  async function goBack(event: Event) {
    event.preventDefault();
    if (await saveNow()) location.hash = back;
    else setLeaving(true);
  }

  /** Edits that only wait for the network, or for a choice, are kept. */
  async function leave() {
    if (draft.refused) await draft.discard();
    location.assign(back);
  }

  function add() {
    change({ rows: [...currentForm().rows, ...rowsOf([BLANK])] });
    setShown(Math.max(shown, rows.length + 1));
  }

  const remove = () =>
    job.run(async () => {
      setDeleting(false);
      await draft.discard(() => backend.deleteDeck(deck.id));
      location.replace(back);
    });

  return (
    <Page title={t("teacher.editor.title")} back={back} onBack={goBack}>
      <section class={pageStyles.panel} aria-label={t("teacher.words", { count: words.length })}>
        <div class={styles.deckHead}>
          <label class={classes(formStyles.entry, styles.entry)}>
            {t("teacher.editor.name")}
            <input
              dir="auto"
              value={name}
              maxLength={LONGEST_DECK_NAME}
              onInput={(event) => change({ name: event.currentTarget.value })}
            />
          </label>
          <div class={classes(pageStyles.actions, styles.actions)}>
            <Button
              onClick={() =>
                job.run(async () => download(await backend.exportDeck(deck), `${deck.name}.swapfish.json`))
              }
            >
              {t("teacher.editor.export")}
            </Button>
            <Button onClick={() => setDeleting(true)}>{t("teacher.editor.delete")}</Button>
          </div>
        </div>
        {unpictured > 0 && <p>{t("teacher.editor.unpictured", { count: unpictured })}</p>}
        <ol class={wordRowStyles.wordRows}>
          {rows.slice(0, shown).map(({ id, word, removed }, place) =>
            removed ? (
              <li key={id} class={wordRowStyles.removed}>
                <Button onClick={() => setRemoved(id, false)}>
                  {t("teacher.editor.restore", { word: word.word })}
                </Button>
              </li>
            ) : (
              <WordRow
                key={id}
                word={word}
                place={place + 1}
                onChange={(changes) => edit(id, (old) => ({ ...old, ...changes }))}
                onRetyped={(began, shown, text) => retype(id, began, shown, text)}
                retyping={retyping.current}
                meanings={meaningsOf(word)}
                onMeaning={(meaning) => job.run(() => chooseMeaning(id, word, meaning))}
                onPicture={() => setPicturing(id)}
                onRemove={() => setRemoved(id, true)}
              />
            ),
          )}
        </ol>
        <div class={pageStyles.actions}>
          {rows.length > shown && (
            <Button onClick={() => setShown(shown + PAGE)}>
              {t("teacher.editor.more", { count: Math.min(PAGE, rows.length - shown) })}
            </Button>
          )}
          <Button onClick={add}>
            <Icon name="plus" />
            {t("teacher.editor.add")}
          </Button>
        </div>
      </section>
      <div class={pageStyles.actionBar}>
        <Warning problem={job.problem} />
        <Saving draft={draft} place={placeOf} show={shownValue} keepAsNew={keepAsNew} />
        <Button onClick={() => leaveFor(playAddress(deck.id, lesson))}>{t("teacher.editor.play")}</Button>
        {lesson ? (
          <Button primary onClick={() => leaveFor(back)}>
            {t("teacher.editor.toLesson")}
          </Button>
        ) : (
          <Button primary onClick={() => job.run(makeLesson)}>
            {t("teacher.editor.makeLesson")}
          </Button>
        )}
      </div>
      {pictured && (
        <Gallery
          word={pictured.word.word}
          onClose={() => setPicturing(null)}
          onPick={(picture) => {
            edit(pictured.id, (word) => ({ ...word, picture }));
            setPicturing(null);
          }}
        />
      )}
      {deleting && (
        <Confirm
          question={t("teacher.editor.sure", { deck: titleOf(deck) })}
          yes={t("teacher.editor.delete")}
          no={t("teacher.editor.keep")}
          onYes={remove}
          onNo={() => setDeleting(false)}
        />
      )}
      {leaving && (
        <Confirm
          question={t("teacher.editor.leaving")}
          yes={t("teacher.editor.leave")}
          no={t("teacher.editor.stay")}
          onYes={leave}
          onNo={() => setLeaving(false)}
        />
      )}
    </Page>
  );
}
