import type { Word } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Option } from "../../ui/controls";
import { Picture } from "../../ui/Picture";
import styles from "./MeaningChoice.module.css";

interface Props {
  word: Word;
  meanings: Word[];
  onPick(meaning: Word): void;
  class?: string;
}

/** Asks which meaning a word has. The one whose picture it has now is marked. */
export function MeaningChoice({ word, meanings, onPick, class: kind }: Props) {
  const question = t("teacher.whichMeaning", { word: word.word });
  // Every choice carries the teacher's own hint, if she gave one, and it tells none apart.
  const hinted = meanings.some(({ hint }) => hint !== word.hint);
  return (
    <fieldset class={classes(styles.meanings, kind)} aria-label={question}>
      <small aria-hidden="true">{question}</small>
      {meanings.map((meaning) => (
        <Option
          key={`${meaning.picture} ${meaning.spoken}`}
          class={styles.meaning}
          chosen={meaning.picture === word.picture && (!!word.picture || meaning.spoken === word.spoken)}
          onClick={() => onPick(meaning)}
        >
          {meaning.picture && (
            <Picture name={meaning.picture} alt={meaning.picture.replace(/-/g, " ")} class={styles.picture} />
          )}
          <span>
            <span lang="en">{meaning.spoken}</span>
            {hinted && meaning.hint && <small dir="auto">{meaning.hint}</small>}
          </span>
        </Option>
      ))}
    </fieldset>
  );
}
