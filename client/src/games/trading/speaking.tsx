/** Prompts are in the interface's language, and the cards' words and phrases in English. The two are never mixed. */
import { useEffect } from "preact/hooks";
import type { Script } from "../../backend/protocol";
import { announce } from "../../ui/announce";
import { classes } from "../../ui/classes";
import { say, useSpoken } from "../../ui/voice";
import { type Valued, WordCard } from "./cards";
import { nameOf } from "./phrases";
import styles from "./speaking.module.css";

export const sayInEnglish = (text: string) => say(text, { english: true });

/** Spoken after whatever is being said, unless it answers a tap, and told to a screen reader. */
export function usePrompt(text: string | null, { atOnce = false } = {}): void {
  useSpoken(text, { queue: !atOnce });
  useEffect(() => announce(text ?? ""), [text]);
}

/** Speaks when it appears. With a key, the same words can be said twice running. */
export function Heard({ text, english, atOnce }: { text: string; english?: boolean; atOnce?: boolean }) {
  useSpoken(text, { english, queue: !atOnce });
  return null;
}

export function SpeakingCard({ script, word, class: kind }: { script: Script; word: Valued; class?: string }) {
  return (
    <button type="button" class={styles.speakingCard} onClick={() => sayInEnglish(nameOf(script, word))}>
      <WordCard word={word} class={classes(styles.card, kind)} />
    </button>
  );
}
