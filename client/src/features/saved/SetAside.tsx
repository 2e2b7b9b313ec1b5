/** The paper lessons that an import has set aside, since a game has one in use. */
import { useState } from "preact/hooks";
import { backend } from "../../backend";
import type { SetAsideRequest } from "../../backend/protocol";
import { useCall } from "../../backend/useCall";
import { language, t } from "../../messages";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Panel } from "../../ui/Page";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { gameName } from "./ImportResult";
import pageStyles from "../../ui/Page.module.css";

const NOTHING: SetAsideRequest = { swap: null, delete: null };

export function SetAside() {
  const { answer: lessons, refresh } = useCall("paper-set-aside", NOTHING);
  const [deleting, setDeleting] = useState<string | null>(null);
  const job = useJob();

  function change(asked: Partial<SetAsideRequest>) {
    setDeleting(null);
    job.run(() => backend.call("paper-set-aside", { ...NOTHING, ...asked }).then(refresh));
  }

  if (!lessons?.length) return null;
  return (
    <Panel title={t("documents.setAside.title")}>
      <p>{t("documents.setAside.about")}</p>
      <Warning problem={job.problem} />
      {lessons.map(({ name, game, pupils, saved_at }) => (
        <div key={name}>
          <p>
            {t("documents.setAside.lesson", { game: gameName(game), pupils })}
            {saved_at > 0 && ` · ${new Date(saved_at).toLocaleString(language)}`}
          </p>
          <div class={pageStyles.actions}>
            <Button disabled={job.busy} onClick={() => change({ swap: name })}>
              {t("documents.setAside.swap")}
            </Button>
            <Button onClick={() => setDeleting(name)}>{t("teacher.editor.delete")}</Button>
          </div>
        </div>
      ))}
      {deleting && (
        <Confirm
          question={t("documents.setAside.sure")}
          yes={t("teacher.editor.delete")}
          no={t("teacher.editor.keep")}
          onYes={() => change({ delete: deleting })}
          onNo={() => setDeleting(null)}
        />
      )}
    </Panel>
  );
}
