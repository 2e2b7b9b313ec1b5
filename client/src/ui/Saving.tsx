/** How the saving of a document stands, and what the teacher must decide before it can go on. */
import type { ComponentChildren } from "preact";
import type { Draft } from "../backend/draft";
import type { Clash } from "../backend/protocol";
import { useSiteStatus } from "../backend/site/status";
import { t } from "../messages";
import { Button } from "./Button";
import { classes } from "./classes";
import { useJob } from "./useJob";
import { Warning } from "./Warning";
import styles from "./Saving.module.css";
import textStyles from "./text.module.css";

interface Props<Content extends object> {
  draft: Draft<Content>;
  /** Names the place of a clash. */
  place: (clash: Clash) => string;
  /** Shows a value that is not plain text. */
  show: (value: unknown, clash: Clash) => ComponentChildren;
  /** Saves the edits of a deleted document under a new name, and resolves to its address. */
  keepAsNew: (content: Content) => Promise<string>;
}

export function Saving<Content extends object>({ draft, place, show, keepAsNew }: Props<Content>) {
  const { unsaved } = useSiteStatus();
  const job = useJob();
  const { content, clashes } = draft;
  const [clash] = clashes;

  async function keep(edited: Content) {
    let address = "";
    await draft.discard(async () => {
      address = await keepAsNew(edited);
    });
    location.replace(address);
  }

  return (
    <>
      <Warning problem={draft.problem ?? job.problem} />
      {unsaved && (
        <p class={textStyles.warning} role="alert">
          {t(`site.unsaved.${unsaved}`)}
        </p>
      )}
      {clash && (
        <div class={classes(textStyles.warning, styles.question)} role="alert">
          <p>{t("documents.clash", { place: place(clash) })}</p>
          {(["mine", "theirs"] as const).map((side) => (
            <Button key={clash.id + side} onClick={() => draft.choose(clash, side)}>
              <span>
                <small>{t(`documents.${side}`)}</small>
                <bdi>{show(clash[side], clash) || t("documents.nothing")}</bdi>
              </span>
            </Button>
          ))}
        </div>
      )}
      {draft.deleted && content && (
        <div class={classes(textStyles.warning, styles.question)} role="alert">
          <p>{t("documents.deleted")}</p>
          <Button primary disabled={job.busy} onClick={() => job.run(() => keep(content))}>
            {t("documents.keepAsNew")}
          </Button>
          <Button onClick={() => draft.discard().then(() => draft.sync())}>{t("documents.giveUp")}</Button>
        </div>
      )}
      <span role="status">{t(`documents.${draft.status}`)}</span>
    </>
  );
}
