import { t } from "../../messages";
import { FULL_EDITION } from "../../ui/addresses";
import styles from "./NeedsServer.module.css";

/** Stands where the static site lacks classes. */
export function NeedsServer() {
  return (
    <p class={styles.needsServer}>
      {t("site.needs.class")} <a href={FULL_EDITION}>{t("site.howToGet")}</a>
    </p>
  );
}
