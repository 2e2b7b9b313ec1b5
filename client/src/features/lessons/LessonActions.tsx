import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { announceChange } from "../../backend/changes";
import { LONGEST_LESSON_NAME } from "../../backend/protocol";
import { gameOf } from "../../games/registry";
import { openNewLesson } from "../../games/shared/planning";
import { t } from "../../messages";
import { guideAddress, MY_LESSONS } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { ShareDialog } from "../../ui/sharing/ShareDialog";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import type { OpenLesson } from "./LessonPage";
import { lessonTitle } from "./titles";
import planningStyles from "../../games/shared/planning.module.css";
import formStyles from "../../ui/forms.module.css";
import styles from "./LessonPage.module.css";

/** A tab pasted into a name is a space. */
export const tidyName = (typed: string) => typed.trim().replace(/\s+/g, " ");

export function LessonActions({ view, change, settled, children }: OpenLesson & { children: ComponentChildren }) {
  const { kind, text, planning } = gameOf(view.settings.game);
  const title = lessonTitle(view.settings);
  const [newName, setNewName] = useState<string | null>(null);
  const [deleting, setDeleting] = useState(false);
  const [sharing, setSharing] = useState(false);
  const job = useJob();
  const { settings, plan } = view;

  async function copy() {
    await settled();
    const name = Array.from(t("planning.copyOf", { name: title }))
      .slice(0, LONGEST_LESSON_NAME)
      .join("");
    await openNewLesson({
      kind,
      copy_of: view.id,
      settings: { name },
      game: planning.ownCopy?.(view.settings.game) ?? {},
    });
  }

  async function remove() {
    setDeleting(false);
    await backend.call("lessons", { delete: view.id });
    announceChange();
    location.replace(MY_LESSONS);
  }

  function rename(event: Event) {
    event.preventDefault();
    change({ kind: "edit", settings: { name: tidyName(newName ?? "") }, game: {} });
    setNewName(null);
  }

  return (
    <>
      <div class={styles.bar}>
        <span>
          {`${text().name} · `}
          {children}
        </span>
        <button type="button" onClick={() => setNewName(title)}>
          {t("planning.rename")}
        </button>
        <button type="button" onClick={() => job.run(copy)}>
          {t("planning.copy")}
        </button>
        <button type="button" onClick={() => setSharing(true)}>
          {t("sharing.share")}
        </button>
        <button type="button" onClick={() => setDeleting(true)}>
          {t("teacher.editor.delete")}
        </button>
        <a href={guideAddress(kind)}>{t("planning.guide")}</a>
      </div>
      <Warning problem={job.problem} />
      {sharing && (
        <ShareDialog
          things={[{ kind: "lesson", settings }, planning.forPupils({ settings, title, game: settings.game, plan })]}
          onClose={() => setSharing(false)}
        />
      )}
      {newName !== null && (
        <Dialog title={t("planning.rename")} onClose={() => setNewName(null)}>
          <form class={planningStyles.fields} onSubmit={rename}>
            <label class={formStyles.entry}>
              {t("planning.name")}
              <input
                dir="auto"
                maxLength={LONGEST_LESSON_NAME}
                value={newName}
                onInput={(event) => setNewName(event.currentTarget.value)}
              />
            </label>
            <Button primary type="submit">
              {t("planning.save")}
            </Button>
          </form>
        </Dialog>
      )}
      {deleting && (
        <Confirm
          question={t("teacher.editor.sure", { deck: title })}
          yes={t("teacher.editor.delete")}
          no={t("teacher.editor.keep")}
          onYes={() => job.run(remove)}
          onNo={() => setDeleting(false)}
        >
          <p>{t("planning.deleting")}</p>
        </Confirm>
      )}
    </>
  );
}
