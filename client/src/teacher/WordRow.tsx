import { useRef } from "preact/hooks";
import { t } from "../locales";
import type { Word } from "../net/protocol";
import { Icon, Picture } from "../ui/Picture";

const text = t.teacher.editor;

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

  function retyped() {
    if (word.word !== matched.current) onRetyped(matched.current, word.word);
    matched.current = word.word;
  }

  const field = (kind: string, label: string, value: string, changes: (typed: string) => Partial<Word>) => (
    <label class={`entry ${kind}`}>
      <small>{label}</small>
      <input
        aria-label={text.field(label, place)}
        value={value}
        autoCapitalize="off"
        inputMode={kind === "copies" ? "numeric" : "text"}
        onInput={(event) => onChange(changes(event.currentTarget.value))}
        onBlur={retyped}
      />
    </label>
  );

  return (
    <li>
      <button type="button" class="option face" aria-label={text.picture(word.word)} onClick={onPicture}>
        {word.picture ? <Picture name={word.picture} /> : <small>{text.noPicture}</small>}
      </button>
      {field("term", text.roles.word, word.word, (typed) => ({ word: typed }))}
      {field("spoken", text.spoken, word.spoken, (spoken) => ({ spoken }))}
      {field("hint", text.roles.hint, word.hint ?? "", (hint) => ({ hint }))}
      {field("copies", text.roles.copies, String(word.copies ?? ""), (typed) => ({
        copies: Number.parseInt(typed.normalize("NFKC"), 10) || null,
      }))}
      <button type="button" class="round drop" aria-label={text.remove(word.word)} onClick={onRemove}>
        <Icon name="close" />
      </button>
    </li>
  );
}
