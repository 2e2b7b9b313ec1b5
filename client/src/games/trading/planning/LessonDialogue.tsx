import { useState } from "preact/hooks";
import { BLANK, type DialoguePreview } from "../../../backend/protocol";
import { useCall } from "../../../backend/useCall";
import { t } from "../../../messages";
import { Option } from "../../../ui/controls";
import { Ornament, Picture } from "../../../ui/Picture";
import { Warning } from "../../../ui/Warning";
import { lineFor } from "../phrases";
import type { Props } from "./Cards";
import { LineEditor } from "./LineEditor";
import { ownWords } from "./ownDeck";
import { WordForms } from "./WordForms";
import formStyles from "../../../ui/forms.module.css";
import planningStyles from "../../shared/planning.module.css";
import styles from "./LessonDialogue.module.css";

/** The lesson's sentence, and folded under it the ways to change it. */
export function LessonDialogue(props: Props) {
  const [open, setOpen] = useState(false);
  const { script, box } = props.plan;
  const word = box[0] ?? ownWords(props)[0];
  return (
    <section class={styles.dialogue} aria-label={t("planning.dialogue.title")}>
      <p class={styles.sentence} lang="en">
        <Ornament name="speech-balloon" class={styles.picture} />
        <span>
          {script.lines.opener && <small>{script.lines.opener}</small>}
          <b>{lineFor(script, "request", word?.word ?? "")}</b>
        </span>
      </p>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t("planning.dialogue.change")}</summary>
        {open && <Changes {...props} />}
      </details>
    </section>
  );
}

function Changes(props: Props) {
  const { game, editGame } = props;
  const trial = { pack: game.pack, words: game.words, dialogue: game.dialogue };
  const { answer: preview, problem } = useCall("dialogue", trial);
  const [choices, setChoices] = useState(0);
  if (!preview) return problem ? <Warning problem={problem} /> : <p role="status">{t("teacher.working")}</p>;
  const dialogue = game.dialogue ?? preview.dialogue;
  const first = preview.previewed[0]?.word ?? "";
  const likely = preview.offers.filter(({ script, suits }) => suits || script.name === dialogue.name);
  const others = preview.offers.filter((offer) => !likely.includes(offer));

  function choose(name: typeof dialogue.name) {
    setChoices(choices + 1);
    editGame({ dialogue: { name, edited: null } });
  }

  const list = (offers: DialoguePreview["offers"]) => (
    <div class={styles.offers} lang="en">
      {offers.map(({ script }) => (
        <Option
          key={script.name}
          class={styles.offer}
          chosen={script.name === dialogue.name}
          onClick={() => script.name === dialogue.name || choose(script.name)}
        >
          {script.lines.opener && <small>{script.lines.opener}</small>}
          {lineFor(script, "request", first)}
        </Option>
      ))}
    </div>
  );

  return (
    <div class={planningStyles.fields}>
      <fieldset class={formStyles.field}>
        <legend>{t("planning.dialogue.suited")}</legend>
        {list(likely)}
      </fieldset>
      {others.length > 0 && (
        <details>
          <summary>{t("planning.dialogue.others")}</summary>
          {list(others)}
        </details>
      )}
      <small>{t("planning.dialogue.blank", { blank: BLANK })}</small>
      <LineEditor
        key={choices}
        trial={{ ...trial, dialogue }}
        lines={
          dialogue.edited ??
          preview.offers.find(({ script }) => script.name === dialogue.name)?.script.lines ??
          preview.script.lines
        }
        onEdit={(edited) => editGame({ dialogue: { name: dialogue.name, edited } })}
        onRestore={() => choose(dialogue.name)}
      />
      <Preview {...preview} />
      {preview.script.lines.form !== "word" && <WordForms {...props} preview={preview} />}
    </div>
  );
}

function Preview({ script, previewed }: DialoguePreview) {
  return (
    <ul class={styles.preview} aria-label={t("planning.dialogue.preview")}>
      {previewed.map(({ word, picture }) => (
        <li key={word} lang="en">
          {picture && <Picture name={picture} class={styles.picture} />}
          <span>
            <b>{lineFor(script, "request", word)}</b>
            <small>{(["give", "keep", "lack"] as const).map((line) => lineFor(script, line, word)).join(" / ")}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
