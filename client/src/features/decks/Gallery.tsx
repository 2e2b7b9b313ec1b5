import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Pictured } from "../../backend/protocol";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Picture } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import formStyles from "../../ui/forms.module.css";
import styles from "./Gallery.module.css";

const MOST_SHOWN = 60;
const KATAKANA_TO_HIRAGANA = -0x60;

/** Without case, width or accents, and with katakana as hiragana. */
const searchKey = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\u30a1-\u30f6]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));

interface Props {
  word: string;
  onPick: (picture: string | null) => void;
  onClose: () => void;
}

export function Gallery({ word, onPick, onClose }: Props) {
  const [pictures, setPictures] = useState<Pictured[] | null>(null);
  const [query, setQuery] = useState("");
  const { busy, problem, run } = useJob();
  const loading = useJob();

  useEffect(() => {
    loading.run(async () => setPictures(await backend.gallery()));
  }, []);

  const matching = (wanted: string) => {
    const parts = searchKey(wanted)
      .split(/\s+/)
      .filter((part) => part.length > (query ? 0 : 2));
    const namesOf = ({ picture, words, hints }: Pictured) => [picture, ...words, ...hints].map(searchKey);
    const exact = (each: Pictured) => Number(namesOf(each).includes(parts.join(" ")));
    return (pictures ?? [])
      .filter((each) => namesOf(each).some((name) => parts.some((part) => name.includes(part))))
      .sort((one, other) => exact(other) - exact(one));
  };
  // Until the teacher searches, the pictures nearest to the word come first.
  const found = query.trim() ? matching(query) : [...new Set([...matching(word), ...(pictures ?? [])])];

  return (
    <Dialog title={t("teacher.editor.picture", { word })} onClose={onClose}>
      <div class={formStyles.sideBySide}>
        <FileButton
          label={busy ? t("teacher.working") : t("teacher.editor.photo")}
          accept="image/*"
          onFile={(file) => run(async () => onPick(await backend.addPhoto(file)))}
        />
        <Button onClick={() => onPick(null)}>{t("teacher.editor.noPicture")}</Button>
      </div>
      <Warning problem={problem ?? loading.problem} />
      <label class={formStyles.entry}>
        {t("teacher.editor.search")}
        <input type="search" value={query} onInput={(event) => setQuery(event.currentTarget.value)} />
      </label>
      <div class={styles.gallery}>
        {found.slice(0, MOST_SHOWN).map(({ picture, words }) => (
          <button
            type="button"
            class={classes(formStyles.option, styles.option)}
            key={picture}
            onClick={() => onPick(picture)}
          >
            <Picture name={picture} class={styles.picture} />
            <small>{words[0] ?? picture}</small>
          </button>
        ))}
        {pictures && found.length === 0 && <p>{t("teacher.editor.none")}</p>}
      </div>
    </Dialog>
  );
}
