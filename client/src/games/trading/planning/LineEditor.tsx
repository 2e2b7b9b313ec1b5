import { useRef, useState } from "preact/hooks";
import { backend } from "../../../backend";
import { problemOf } from "../../../backend/problems";
import {
  type Dialogue,
  type DialogueLines,
  type DialogueTrial,
  LONGEST_LINE,
  type Problem,
} from "../../../backend/protocol";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Picture";
import { TYPING_PAUSE } from "../../../ui/usePaused";
import { Warning } from "../../../ui/Warning";
import formStyles from "../../../ui/forms.module.css";
import pageStyles from "../../../ui/Page.module.css";
import styles from "./LessonDialogue.module.css";

const LINES = ["opener", "request", "give", "keep", "lack"] as const;
const FORMS = ["spoken", "thing", "liked", "place", "role", "word"] as const;

interface Props {
  trial: DialogueTrial & { dialogue: Dialogue };
  lines: DialogueLines;
  onEdit(lines: DialogueLines): void;
  onRestore(): void;
}

/** Lines are saved whenever typing pauses and they can be played. Until they can, they stay here with the reason. */
export function LineEditor({ trial, lines, onEdit, onRestore }: Props) {
  const [draft, setDraft] = useState<DialogueLines | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const latest = useRef<DialogueLines | null>(null);
  const shown = draft ?? lines;

  async function save(edited: DialogueLines) {
    if (latest.current !== edited) return;
    const refusal = await backend
      .call("dialogue", { ...trial, dialogue: { ...trial.dialogue, edited } })
      .then(() => null, problemOf);
    if (latest.current !== edited) return;
    setProblem(refusal);
    if (refusal) return;
    onEdit(edited);
    latest.current = null;
    setDraft(null);
  }

  function edit(changes: Partial<DialogueLines>) {
    const edited = { ...shown, ...changes };
    latest.current = edited;
    setDraft(edited);
    setTimeout(() => save(edited), TYPING_PAUSE);
  }

  function restore() {
    latest.current = null;
    onRestore();
  }

  return (
    <>
      <div class={styles.lines}>
        {LINES.map((line) => (
          <label key={line} class={formStyles.entry}>
            <small>{t(`planning.dialogue.lines.${line}`)}</small>
            <input
              lang="en"
              value={shown[line]}
              maxLength={LONGEST_LINE}
              onInput={(event) => edit({ [line]: event.currentTarget.value })}
            />
          </label>
        ))}
        <label class={formStyles.entry}>
          <small>{t("planning.dialogue.form")}</small>
          <select
            value={shown.form}
            onChange={(event) => edit({ form: event.currentTarget.value as DialogueLines["form"] })}
          >
            {FORMS.map((form) => (
              <option key={form} value={form}>
                {t(`planning.dialogue.forms.${form}`)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Warning problem={problem} />
      {(draft || trial.dialogue.edited) && (
        <div class={pageStyles.actions}>
          <Button onClick={restore}>
            <Icon name="undo" />
            {t("planning.dialogue.restore")}
          </Button>
        </div>
      )}
    </>
  );
}
