import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { Member, Problem, RosterRead } from "../../backend/protocol";
import { animalName, t } from "../../messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Animal } from "../../ui/Picture";
import { Warning } from "../../ui/Warning";
import dialogStyles from "../../ui/Dialog.module.css";
import formStyles from "../../ui/forms.module.css";
import styles from "./Members.module.css";

// In milliseconds.
const TYPING_PAUSE = 250;

interface Props {
  members: Member[];
  onAdd: (added: Member[]) => void;
  onClose: () => void;
}

/** Shows who was found before anyone is added. */
export function PasteRoster({ members, onAdd, onClose }: Props) {
  const [text, setText] = useState("");
  const [found, setFound] = useState<{ text: string; read?: RosterRead; problem?: Problem }>({ text });
  useEffect(() => {
    let wanted = text !== "";
    const timer = setTimeout(() => {
      if (!wanted) return setFound({ text });
      backend.call("read-roster", { text, members }).then(
        (read) => wanted && setFound({ text, read }),
        (error) => wanted && setFound({ text, problem: problemOf(error) }),
      );
    }, TYPING_PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, JSON.stringify(members)]);
  const { read } = found;
  const added = read?.new ?? [];

  return (
    <Dialog title={t("children.roster.paste")} onClose={onClose}>
      <label class={formStyles.entry}>
        {t("children.roster.how")}
        <textarea rows={6} spellcheck={false} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <ul class={styles.found}>
        {added.map(({ animal, label, table }) => (
          <li key={animal}>
            <Animal animal={animal} alt={animalName(animal)} /> <bdi>{label}</bdi>
            {table !== null && <small> {t("children.member.groupNumber", { number: table })}</small>}
          </li>
        ))}
      </ul>
      <p role="status">
        {read && !added.length && !read.known && t("children.roster.none")}
        {!!read?.known && t("children.roster.known", { known: read.known })}
      </p>
      <div class={dialogStyles.dialogFoot}>
        <Warning problem={found.problem ?? null} class={dialogStyles.warning} />
        <Button primary wide disabled={found.text !== text || !added.length} onClick={() => onAdd(added)}>
          {t("children.roster.add", { count: added.length })}
        </Button>
      </div>
    </Dialog>
  );
}
