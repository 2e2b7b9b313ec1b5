import { t } from "../messages";
import { SAVED } from "../ui/addresses";
import { Page, Panel } from "../ui/Page";
import styles from "./FullEdition.module.css";

export function FullEdition() {
  const source = document.documentElement.dataset.source;
  return (
    <Page title={t("site.full.title")} back="#/">
      <Panel title={t("site.full.adds")}>
        <p>{t("site.full.about")}</p>
      </Panel>
      <Panel title={t("site.howToGet")}>
        <ol class={styles.stepsToGet}>
          <li>{t("site.full.python")}</li>
          <li>
            {source ? (
              <a href={source} rel="noreferrer">
                {t("site.full.download")}
              </a>
            ) : (
              t("site.full.askFor")
            )}
          </li>
          <li>{t("site.full.start")}</li>
          <li>
            <a href={SAVED}>{t("site.full.move")}</a>
          </li>
        </ol>
      </Panel>
    </Page>
  );
}
