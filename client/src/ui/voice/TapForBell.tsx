import { t } from "../../messages";
import { Icon } from "../Picture";
import { useSoundAwaitsTap } from "./sounds";
import styles from "./TapForBell.module.css";

/** For a screen that nobody touches while a bell is due. Browsers keep a page silent until its first tap. */
export function TapForBell() {
  if (!useSoundAwaitsTap()) return null;
  return (
    <aside class={styles.tapForBell} aria-label={t("common.voice.sound")} aria-live="polite">
      <Icon name="silent" />
      {t("common.voice.tapForBell")}
    </aside>
  );
}
