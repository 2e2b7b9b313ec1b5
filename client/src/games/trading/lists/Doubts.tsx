import type { Listing, Word } from "../../../backend/protocol";
import { explain, t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { keyed } from "../../../ui/Hand";
import { MeaningChoice } from "../MeaningChoice";
import textStyles from "../../../ui/text.module.css";
import styles from "./Doubts.module.css";

interface Props {
  listing: Listing;
  /** As the preview has them, with the meanings that were picked. */
  words: Word[];
  onChoice: (choice: string) => void;
  onMeaning: (meaning: Word) => void;
}

/** What the reader was unsure of, each with a button for the other reading, and then its other notes. */
export function Doubts({ listing, words, onChoice, onMeaning }: Props) {
  const { doubts, meanings } = listing;
  const asked = words.filter(({ word }) => Object.keys(meanings).includes(word));
  const shown = new Set(doubts.map(({ note }) => note.message));
  const notes = listing.note_problems.filter(({ message, reason }) => !shown.has(message) && reason !== "two-meanings");

  return (
    <>
      {doubts.length + asked.length > 0 && (
        <ul class={styles.doubts} aria-label={t("teacher.editor.doubts")}>
          {doubts.map(({ note, key, alternatives }) => (
            <li key={key}>
              <span id={`doubt-${key}`}>{explain(note)}</span>
              {keyed(alternatives.map(() => "")).map((button, place) => {
                const reading = alternatives[place];
                return (
                  reading && (
                    // Keyed by place, so that the focus stays when the button becomes the way back.
                    <Button
                      key={button.key}
                      aria-describedby={`doubt-${key}`}
                      onClick={() => onChoice(`${key}:${reading}`)}
                    >
                      {t(`teacher.editor.readings.${reading}`)}
                    </Button>
                  )
                );
              })}
            </li>
          ))}
          {asked.map((word) => (
            <li key={`meaning ${word.word}`}>
              <MeaningChoice word={word} meanings={meanings[word.word] ?? []} onPick={onMeaning} />
            </li>
          ))}
        </ul>
      )}
      {notes.length > 0 && (
        <ul class={classes(textStyles.warning, styles.notes)} aria-label={t("teacher.editor.notes")}>
          {keyed(notes.map(explain)).map(({ card, key }) => (
            <li key={key}>{card}</li>
          ))}
        </ul>
      )}
    </>
  );
}
