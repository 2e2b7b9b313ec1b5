import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Deck, Word } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { titleOf } from "../../games/trading";
import { t } from "../../messages";
import { planAddress, playAddress, SHELF } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { classes } from "../../ui/classes";
import { download } from "../../ui/download";
import { Page } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { Columns, type Source } from "./Columns";
import { Gallery } from "./Gallery";
import { useSaving } from "./useSaving";
import { WordRow } from "./WordRow";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Editor.module.css";
import wordRowStyles from "./WordRow.module.css";

const PAGE = 100;
const BLANK: Word = { word: "", spoken: "", picture: null, hint: null, copies: null };

const rowsOf = (words: Word[]) => words.map((word) => ({ id: randomId(), word, removed: false }));

function tidied({ word, spoken, hint, ...rest }: Word): Word {
  return { ...rest, word: word.trim(), spoken: spoken.trim() || word.trim(), hint: hint?.trim() || null };
}

export function Editor({ saved, source }: { saved: Deck; source?: Source }) {
  const [name, setName] = useState(saved.name);
  const [rows, setRows] = useState(() => rowsOf(saved.words));
  const [shown, setShown] = useState(PAGE);
  const [picturing, setPicturing] = useState<string | null>(null);
  const [deleting, setDeleting] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const job = useJob();

  const words = rows
    .filter((row) => !row.removed)
    .map((row) => tidied(row.word))
    .filter(({ word, hint }) => word || hint);
  const deck: Deck = { id: saved.id, name: name.trim() || t("teacher.untitled"), words };
  const saving = useSaving(deck);
  const pictured = rows.find(({ id }) => id === picturing);
  const unpictured = words.filter(({ picture }) => !picture).length;

  const edit = (id: string, change: (word: Word) => Word) =>
    setRows((old) => old.map((row) => (row.id === id ? { ...row, word: change(row.word) } : row)));

  const setRemoved = (id: string, removed: boolean) =>
    setRows(rows.map((row) => (row.id === id ? { ...row, removed } : row)));

  /** A retyped word takes its new picture and spoken form, except where the teacher had chosen them. */
  async function rematch(id: string, before: string, after: string) {
    const [was = BLANK, now] = await backend
      .matchWords([before, after].map((each) => each.trim() || "?"))
      .catch(() => []);
    if (!now) return;
    edit(id, (word) => ({
      ...word,
      picture: word.picture === was.picture ? now.picture : word.picture,
      spoken: [was.spoken, before, ""].includes(word.spoken) && after.trim() ? now.spoken : word.spoken,
    }));
  }

  async function leaveFor(address: string) {
    if (await saving.flush()) location.hash = address;
  }

  async function goBack(event: Event) {
    event.preventDefault();
    if (await saving.flush()) location.hash = SHELF;
    else setLeaving(true);
  }

  function add() {
    setRows([...rows, ...rowsOf([BLANK])]);
    setShown(Math.max(shown, rows.length + 1));
  }

  const remove = () =>
    job.run(async () => {
      setDeleting(false);
      await saving.flush();
      await backend.deleteDeck(saved.id);
      location.replace(SHELF);
    });

  return (
    <Page title={t("teacher.editor.title")} back={SHELF} onBack={goBack}>
      {source && <Columns source={source} onWords={(read) => setRows(rowsOf(read))} />}
      <section class={pageStyles.panel} aria-label={t("teacher.words", { count: words.length })}>
        <div class={styles.deckHead}>
          <label class={classes(formStyles.entry, styles.entry)}>
            {t("teacher.editor.name")}
            <input value={name} maxLength={60} onInput={(event) => setName(event.currentTarget.value)} />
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
                onRetyped={(before, after) => rematch(id, before, after)}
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
        <Warning problem={saving.problem ?? job.problem} />
        <span role="status">
          {saving.problem
            ? t("teacher.editor.unsaved")
            : saving.saved
              ? t("teacher.editor.saved")
              : t("teacher.editor.saving")}
        </span>
        <Button onClick={() => leaveFor(playAddress(saved.id))}>{t("teacher.editor.play")}</Button>
        <Button primary onClick={() => leaveFor(planAddress(saved.id))}>
          {t("teacher.deckList.plan")}
        </Button>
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
          onYes={() => location.assign(SHELF)}
          onNo={() => setLeaving(false)}
        />
      )}
    </Page>
  );
}
