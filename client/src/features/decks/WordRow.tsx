import { useEffect, useRef } from "preact/hooks";
import type { Word } from "../../backend/protocol";
import { MeaningChoice } from "../../games/trading";
import { t } from "../../messages";
import { RoundButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { numberIn } from "../../ui/controls";
import { Icon, Picture } from "../../ui/Picture";
import formStyles from "../../ui/forms.module.css";
import styles from "./WordRow.module.css";

const TYPING_PAUSE = 150;

function copiesIn(typed: string): number | null {
  const copies = numberIn(typed);
  return Number.isNaN(copies) ? null : copies;
}

interface Props {
  word: Word;
  place: number;
  onChange: (changes: Partial<Word>) => void;
  /** Given the word as the typing `began`, and as it was last `shown`. Resolves to what is shown now. */
  onRetyped: (began: Word, shown: Word, text: string) => Promise<Word>;
  /** The answers that leaving the page has to wait for. */
  retyping: Set<Promise<unknown>>;
  meanings: Word[];
  onMeaning: (meaning: Word) => void;
  onPicture: () => void;
  onRemove: () => void;
}

export function WordRow({
  word,
  place,
  onChange,
  onRetyped,
  retyping,
  meanings,
  onMeaning,
  onPicture,
  onRemove,
}: Props) {
  const typing = useRef<{ began: Word; shown: Word; text: string; done: Promise<unknown> } | null>(null);
  const row = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (!word.word) row.current?.querySelector("input")?.focus();
  }, []);

  /** Each answer starts from the word as it was, so that typing it back brings back its picture and hint. */
  function type(text: string) {
    const state = typing.current ?? { began: word, shown: word, text, done: Promise.resolve() };
    typing.current = state;
    state.text = text;
    // The pause is shorter than the save's, so that a new word is not kept with the old one's picture.
    const paused = new Promise((resume) => setTimeout(resume, TYPING_PAUSE));
    const done = Promise.all([state.done, paused]).then(async () => {
      if (state.text === text) state.shown = await onRetyped(state.began, state.shown, text);
      retyping.delete(done);
    });
    state.done = done;
    retyping.add(done);
    return { word: text };
  }

  const field = (kind: string, label: string, value: string, changes: (typed: string) => Partial<Word>) => (
    <label
      class={classes(
        formStyles.entry,
        styles.entry,
        kind === "term" && styles.term,
        kind === "spoken" && styles.spoken,
        kind === "hint" && styles.hint,
        kind === "copies" && styles.copies,
      )}
    >
      <small>{label}</small>
      <input
        aria-label={t("teacher.editor.field", { field: label, place })}
        value={value}
        dir="auto"
        autoCapitalize="off"
        inputMode={kind === "copies" ? "numeric" : "text"}
        onFocus={() => {
          typing.current = null;
        }}
        onInput={(event) => onChange(changes(event.currentTarget.value))}
      />
    </label>
  );

  return (
    <li ref={row}>
      <button
        type="button"
        class={classes(formStyles.option, styles.face)}
        aria-label={t("teacher.editor.picture", { word: word.word })}
        onClick={onPicture}
      >
        {word.picture ? (
          <Picture name={word.picture} class={styles.picture} />
        ) : (
          <small>{t("teacher.editor.noPicture")}</small>
        )}
      </button>
      {field("term", t("teacher.editor.roles.word"), word.word, type)}
      {field("spoken", t("teacher.editor.spoken"), word.spoken, (spoken) => ({ spoken }))}
      {field("hint", t("teacher.editor.roles.hint"), word.hint ?? "", (hint) => ({ hint }))}
      {field("copies", t("teacher.editor.roles.copies"), String(word.copies ?? ""), (typed) => ({
        copies: copiesIn(typed),
      }))}
      <RoundButton class={styles.drop} aria-label={t("teacher.editor.remove", { word: word.word })} onClick={onRemove}>
        <Icon name="close" />
      </RoundButton>
      {meanings.length > 0 && (
        <MeaningChoice word={word} meanings={meanings} onPick={onMeaning} class={styles.meanings} />
      )}
    </li>
  );
}
