import { useEffect, useState } from "preact/hooks";
import { backend } from "../backend";
import { HOME_GROUP } from "../backend/children";
import { putOffReminder, reminderDue } from "../backend/site";
import { t } from "../messages";
import { SAVED } from "../ui/addresses";
import { Button } from "../ui/Button";
import styles from "./Banner.module.css";

const GAMES_WORTH_KEEPING = 5;

async function hasWork(): Promise<boolean> {
  // The family is always listed, with no name, and one tap on the home page gives it a child.
  const groups = await backend.call("groups", {});
  if (groups.some(({ name, members }) => name || members.some(({ label }) => label))) return true;
  if ((await backend.call("children", { group: HOME_GROUP })).some(({ games }) => games >= GAMES_WORTH_KEEPING))
    return true;
  if ((await backend.call("lessons", { delete: null })).length) return true;
  if ((await backend.call("house-rules", {})).length) return true;
  return (await backend.shelf("")).decks.length > 0;
}

/** For the site's pages for adults. */
export function ExportReminder() {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (reminderDue()) hasWork().then(setShown, () => undefined);
  }, []);
  if (!shown) return null;

  function putOff() {
    putOffReminder();
    setShown(false);
  }

  return (
    <aside class={styles.banner} data-compact aria-label={t("site.saved.title")}>
      <p>{t("site.reminder.text")}</p>
      <Button href={SAVED}>{t("site.saveFile")}</Button>
      <Button quiet onClick={putOff}>
        {t("site.reminder.later")}
      </Button>
    </aside>
  );
}
