import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Imported, ImportedThing } from "../../backend/protocol";
import { keepForOffline, noteExport, useSiteStatus } from "../../backend/site";
import { t } from "../../messages";
import { MY_LESSONS } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { download } from "../../ui/download";
import { FileButton } from "../../ui/FileButton";
import { Page, Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import { ImportResult } from "./ImportResult";
import pageStyles from "../../ui/Page.module.css";
import textStyles from "../../ui/text.module.css";

export function SavedPage() {
  const [exporting, importing] = [useJob(), useJob()];
  const [last, setLast] = useState<{ file: Blob; imported: Imported } | null>(null);

  async function exportAll() {
    download(await backend.exportAll(), `swapfish-${today()}.json`);
    noteExport();
  }

  async function importAll(file: Blob) {
    setLast(null);
    setLast({ file, imported: await backend.importAll(file) });
  }

  /** Imports the file again, and changes only the lines of what came back. */
  async function restore({ kind, name }: ImportedThing, { file, imported }: NonNullable<typeof last>) {
    const again = await backend.importAll(file, [[kind, name]]);
    const back = again.things.filter((each) => each.name === name && (each.kind === kind || each.result === "added"));
    const others = imported.things.filter((old) => old.name !== name || back.every((each) => each.kind !== old.kind));
    const things = [...others, ...back];
    setLast({ file, imported: { ...imported, things } });
  }

  return (
    <Page title={t("site.saved.title")} back={MY_LESSONS}>
      <div class={pageStyles.twoColumns}>
        <div>
          <Panel title={t("site.saved.export")}>
            <p>{t("site.saved.exportAbout")}</p>
            <Warning problem={exporting.problem} />
            <div class={pageStyles.actions}>
              <Button primary onClick={() => exporting.run(exportAll)}>
                <Icon name="save" />
                {exporting.busy ? t("teacher.working") : t("site.saved.exportAll")}
              </Button>
            </div>
            <small>{t("site.saved.names")}</small>
          </Panel>
          {backend.abilities.savesInBrowser && <ThisBrowser />}
        </div>
        <div>
          <Panel title={t("site.saved.import")}>
            <p>{t("site.saved.importAbout")}</p>
            <Warning problem={importing.problem} />
            <div class={pageStyles.actions}>
              <FileButton
                label={importing.busy ? t("teacher.working") : t("site.saved.importAll")}
                accept=".json,application/json"
                onFile={(file) => importing.run(() => importAll(file))}
              />
            </div>
            <div aria-live="polite">
              {last && (
                <ImportResult
                  imported={last.imported}
                  onRestore={(thing) => importing.run(() => restore(thing, last))}
                />
              )}
            </div>
          </Panel>
        </div>
      </div>
    </Page>
  );
}

const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

function ThisBrowser() {
  const { offline, unsaved } = useSiteStatus();
  // Firefox asks for permission, so this waits for an adult's page.
  useEffect(() => void navigator.storage?.persist?.().catch(() => undefined), []);
  return (
    <Panel title={t("site.browser.title")}>
      <p class={classes(unsaved && textStyles.warning)}>
        {unsaved ? t(`site.unsaved.${unsaved}`) : t("site.browser.kept")}
      </p>
      <p role="status">{t(`site.browser.offline.${offline}`)}</p>
      {offline === "interrupted" && (
        <div class={pageStyles.actions}>
          <Button onClick={() => keepForOffline(0)}>
            <Icon name="again" />
            {t("site.tryAgain")}
          </Button>
        </div>
      )}
      <p>{t("site.browser.homeScreen")}</p>
    </Panel>
  );
}
