import { useRef, useState } from "preact/hooks";
import { backend } from "../../../backend";
import { problemOf } from "../../../backend/problems";
import type { DialogueLines, DialoguePreview, Problem, Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Warning } from "../../../ui/Warning";
import { lineFor } from "../phrases";
import type { Props } from "./Cards";
import { ownDeck, ownWords } from "./ownDeck";
import formStyles from "../../../ui/forms.module.css";
import pageStyles from "../../../ui/Page.module.css";
import planningStyles from "../../shared/planning.module.css";
import styles from "./LessonDialogue.module.css";

const PAGE = 20;
const UNCORRECTED = { thing: "", liked: "", place: "", role: "" };

const corrected = (word: Word, form: DialogueLines["form"], text: string): Word =>
  form === "spoken"
    ? { ...word, spoken: text || word.word }
    : { ...word, forms: { ...UNCORRECTED, ...word.forms, [form]: text } };

/** What each word puts in the blank, to correct. The guesses come first. */
export function WordForms(props: Props & { preview: DialoguePreview }) {
  const { script, said, unsure } = props.preview;
  const [shown, setShown] = useState(PAGE);
  const [typed, setTyped] = useState(new Map<string, string>());
  const [problem, setProblem] = useState<Problem | null>(null);
  // A word that was a guess keeps its place once it is corrected.
  const { current: guesses } = useRef(new Set<string>());
  for (const word of unsure) guesses.add(word);
  const words = ownWords(props).map(({ word }) => word);
  const ordered = [...words.filter((word) => guesses.has(word)), ...words.filter((word) => !guesses.has(word))];
  const fieldOf = (word: string) => `${script.lines.form} ${word}`;

  // Each correction starts from the deck that the one before it left.
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  const latest = useRef(props);
  latest.current = props;

  async function save(word: string, text: string) {
    const deck = await ownDeck(latest.current);
    if (!deck) return;
    const mended = deck.words.map((each) => (each.word === word ? corrected(each, script.lines.form, text) : each));
    await backend.saveDeck({ ...deck, words: mended });
    await props.edit({});
  }

  function correct(word: string, text: string) {
    saving.current = saving.current
      .then(() => save(word, text.trim()))
      .then(() => null, problemOf)
      .then(setProblem);
  }

  return (
    <details open={guesses.size > 0}>
      <summary>{t("planning.dialogue.correct")}</summary>
      <div class={planningStyles.fields}>
        {unsure.length > 0 && <p>{t("planning.dialogue.unsure")}</p>}
        <div class={styles.lines}>
          {ordered.slice(0, shown).map((word) => (
            <label key={word} class={formStyles.entry}>
              <small lang="en">
                {unsure.includes(word) && <b class={styles.guess}>{t("planning.dialogue.guess")}</b>}
                {lineFor(script, "request", word)}
              </small>
              <input
                lang="en"
                aria-label={t("planning.dialogue.formOf", { word })}
                autoCapitalize="off"
                value={typed.get(fieldOf(word)) ?? said[word]}
                onInput={(event) => setTyped(new Map(typed).set(fieldOf(word), event.currentTarget.value))}
                onChange={(event) => correct(word, event.currentTarget.value)}
              />
            </label>
          ))}
        </div>
        <Warning problem={problem} />
        {ordered.length > shown && (
          <div class={pageStyles.actions}>
            <Button onClick={() => setShown(shown + PAGE)}>
              {t("teacher.editor.more", { count: Math.min(PAGE, ordered.length - shown) })}
            </Button>
          </div>
        )}
      </div>
    </details>
  );
}
