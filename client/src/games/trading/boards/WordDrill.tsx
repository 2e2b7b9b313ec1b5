import { useLayoutEffect, useState } from "preact/hooks";
import type { Script, Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { RoundButton } from "../../../ui/Button";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { Icon, Picture } from "../../../ui/Picture";
import { say } from "../../../ui/voice";
import { lineFor, nameOf } from "../phrases";
import styles from "./WordDrill.module.css";

// A presenter's clicker sends the page keys.
const STEPS: Record<string, number> = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** One word at a time. It stays silent until it is tapped, so that the class can say it first. */
export function WordDrill({ script, words }: { script: Script; words: Word[] }) {
  const [turned, setTurned] = useState(0);
  const [quiz, setQuiz] = useState(false);
  const [answered, setAnswered] = useState(false);
  const place = ((turned % words.length) + words.length) % words.length;
  const word = words[place];
  const name = word ? nameOf(script, word) : "";
  // The spoken form is all that the inventor's sentence needs. In others the word may change, so the line is drilled too.
  const sentence = word && script.name !== "i-want" ? lineFor(script, "request", word.word) : "";
  const said = sentence ? `${name.replace(/[.!?]$/, "")}. ${sentence}` : name;

  function turn(step: number) {
    setTurned((old) => old + step);
    setAnswered(false);
  }

  function tell() {
    if (said) say(said, { english: true });
    setAnswered(true);
  }

  // Before the first word is painted, so that no press of the clicker is missed.
  useLayoutEffect(() => {
    function onKey({ key, target, altKey, metaKey }: KeyboardEvent) {
      if (altKey || metaKey || (target instanceof Element && target.closest("input, select, [role=dialog]"))) return;
      if (STEPS[key]) turn(STEPS[key]);
      if (key === "ArrowDown" || key === "ArrowUp") tell();
    }
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  });

  if (!word) return null;
  const hidden = quiz && !answered && word.picture !== null;
  return (
    <div class={styles.drill}>
      <Fitted class={styles.drillCard}>
        <button type="button" aria-label={t("boards.listen", { words: said })} onClick={tell}>
          {word.picture && <Picture key={word.picture} name={word.picture} class={styles.picture} />}
          <span class={classes(hidden && styles.withheld)}>
            <b lang="en">{name}</b>
            {sentence && (
              <span class={styles.sentence} lang="en">
                {sentence}
              </span>
            )}
            {word.hint && (
              <small>
                <bdi>{word.hint}</bdi>
              </small>
            )}
          </span>
        </button>
      </Fitted>
      <div class={styles.drillKeys}>
        <RoundButton aria-label={t("boards.previous")} onClick={() => turn(-1)}>
          <Icon name="back" />
        </RoundButton>
        <p role="status">{t("boards.place", { at: place + 1, of: words.length })}</p>
        <RoundButton aria-label={t("boards.next")} onClick={() => turn(1)}>
          <Icon name="next" />
        </RoundButton>
        <RoundButton
          aria-label={t("boards.hideWords")}
          title={t("boards.hideWords")}
          aria-pressed={quiz}
          onClick={() => setQuiz(!quiz)}
        >
          <Icon name="eye" />
        </RoundButton>
      </div>
    </div>
  );
}
