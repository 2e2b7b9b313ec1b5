import { useEffect, useRef } from "preact/hooks";
import type { Word } from "../../backend/protocol";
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
  onRetyped: (before: string, after: string) => void;
  onPicture: () => void;
  onRemove: () => void;
}

export function WordRow({ word, place, onChange, onRetyped, onPicture, onRemove }: Props) {
  const matched = useRef(word.word);
  const typedHere = useRef(word.word);

  const row = useRef<HTMLLIElement>(null);

  useEffect(() => {
    if (!word.word) row.current?.querySelector("input")?.focus();
  }, []);

  // Sooner than the save, so that a new word is not kept with the old one's picture.
  useEffect(() => {
    // A word that was retyped in another tab is matched there.
    if (word.word !== typedHere.current) matched.current = word.word;
    if (word.word === matched.current) return;
    const timer = setTimeout(() => {
      onRetyped(matched.current, word.word);
      matched.current = word.word;
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [word.word]);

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
        autoCapitalize="off"
        inputMode={kind === "copies" ? "numeric" : "text"}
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
      {field("term", t("teacher.editor.roles.word"), word.word, (typed) => {
        typedHere.current = typed;
        return { word: typed };
      })}
      {field("spoken", t("teacher.editor.spoken"), word.spoken, (spoken) => ({ spoken }))}
      {field("hint", t("teacher.editor.roles.hint"), word.hint ?? "", (hint) => ({ hint }))}
      {field("copies", t("teacher.editor.roles.copies"), String(word.copies ?? ""), (typed) => ({
        copies: copiesIn(typed),
      }))}
      <RoundButton class={styles.drop} aria-label={t("teacher.editor.remove", { word: word.word })} onClick={onRemove}>
        <Icon name="close" />
      </RoundButton>
    </li>
  );
}
