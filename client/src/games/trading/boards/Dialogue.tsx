import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Script, Word } from "../../../backend/protocol";
import { animalName, t } from "../../../messages";
import { RoundButton } from "../../../ui/Button";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { Animal, Icon, Ornament, Picture } from "../../../ui/Picture";
import { say } from "../../../ui/voice";
import { Crossed } from "../cards";
import { COURTESIES, handsOver, lineFor } from "../phrases";
import styles from "./Dialogue.module.css";

function Said({ text, class: kind, children }: { text: string; class?: string; children: ComponentChildren }) {
  return (
    <button type="button" class={classes(styles.said, kind)} lang="en" onClick={() => say(text, { english: true })}>
      {text}
      {children}
    </button>
  );
}

/** A whole swap between two pupils, and the two other answers. A tap says a line. */
export function Dialogue({ script, words }: { script: Script; words: Word[] }) {
  const [pair, setPair] = useState(0);
  const [one, other] = [0, 1].map((place) => words[(2 * pair + place) % words.length]);
  if (!one || !other) return null;

  const wish = ({ word, picture }: Word) => (
    <Said text={lineFor(script, "request", word)}>{picture && <Picture name={picture} />}</Said>
  );
  const opener = script.lines.opener && (
    <Said text={script.lines.opener}>
      <Ornament name="speech-balloon" />
    </Said>
  );
  const give = ({ word }: Word) => (
    <Said text={lineFor(script, "give", word)}>
      <Ornament name="thumbs-up" />
    </Said>
  );
  const gift = !handsOver(script) && (
    <Said text={COURTESIES["here-you-are"]}>
      <Ornament name="wrapped-gift" />
    </Said>
  );
  const thanks = (
    <Said text={COURTESIES.thanks}>
      <Ornament name="sparkles" />
    </Said>
  );
  const turn = (animal: "fox" | "otter", ...lines: ComponentChildren[]) => (
    <li class={classes(animal === "otter" && styles.otter)}>
      <Animal animal={animal} alt={animalName(animal)} class={styles.animal} />
      <span>{lines}</span>
    </li>
  );

  return (
    <Fitted class={styles.dialogue}>
      <ol>
        {opener && turn("otter", opener)}
        {turn("fox", wish(one))}
        {turn("otter", give(one), !opener && wish(other))}
        {opener && turn("fox", opener)}
        {opener && turn("otter", wish(other))}
        {turn("fox", give(other), gift)}
        {turn("otter", thanks, gift)}
        {turn("fox", thanks)}
      </ol>
      <fieldset aria-label={t("boards.otherAnswers")}>
        <Said text={lineFor(script, "keep", one.word)} class={styles.declined}>
          <Ornament name="raised-hand" />
        </Said>
        <Said text={lineFor(script, "lack", one.word)} class={styles.declined}>
          {one.picture && <Crossed word={one} />}
        </Said>
        <RoundButton aria-label={t("boards.otherWords")} onClick={() => setPair(pair + 1)}>
          <Icon name="again" />
        </RoundButton>
      </fieldset>
    </Fitted>
  );
}
