/** Pictures to show a friend, and the keypad for a friend's. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { lookUp, t } from "../../../messages";
import { RoundButton } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon, Ornament, Picture } from "../../../ui/Picture";
import { sound } from "../../../ui/voice";
import { type Code, SIGNS, type Sign } from "./codes";
import { times } from "./digits";
import { Panel, Prompt, Tag } from "./parts";
import type { Miss } from "./play";
import styles from "./Signs.module.css";

const nameOf = (sign: Sign) => lookUp(`trading.badge.signs.${sign}`) ?? lookUp(`pupil.signs.${sign}`) ?? sign;

interface ShownProps {
  friend: number;
  code: Code;
  /** The English that goes with showing it. */
  says: string[];
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** Dark, like a thing to hold up. */
export function Shown({ friend, code, says, action, children }: ShownProps) {
  return (
    <section class={styles.shown} aria-label={t("pupil.showTo", { friend })}>
      <div class={styles.row}>
        <p>
          {t("pupil.showTo", { friend })}{" "}
          {says.length > 0 && (
            <span class={styles.says} lang="en">
              {says.join(" ")}
            </span>
          )}
        </p>
        {action}
      </div>
      <ol class={classes(styles.signs, styles.large)} aria-label={t("pupil.yourPictures")}>
        {code.map((sign, place) => (
          <li key={sign} data-sign={sign} data-place={place + 1}>
            <Picture name={sign} alt={nameOf(sign)} />
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

interface Props {
  friend: number;
  length: number;
  prompt: string;
  onFull: (code: Code) => Miss | null;
}

export function Keypad({ friend, length, prompt, onFull }: Props) {
  const [tapped, setTapped] = useState<Code>([]);
  const [miss, setMiss] = useState<Miss | null>(null);

  function tap(sign: Sign) {
    if (tapped.includes(sign)) return;
    const code = [...tapped, sign];
    const missed = code.length === length ? onFull(code) : null;
    sound(missed ? "oops" : code.length === length ? "swap" : "card");
    setTapped(code.length === length ? [] : code);
    setMiss(missed);
  }

  return (
    <Panel class={classes(miss && styles.missed)}>
      <div class={styles.prompt} data-miss={miss ?? undefined}>
        <Prompt text={miss ? t(`pupil.misses.${miss}`, { friend }) : prompt} />
      </div>
      <div class={styles.row}>
        <Ornament name="eyes" class={styles.eyes} />
        <Tag number={friend} />
        <ol class={styles.signs} aria-hidden="true">
          {times(length, (place) => (
            <li key={place} data-place={place + 1} class={classes(place === tapped.length && styles.awaited)}>
              {tapped[place] ? <Picture name={tapped[place]} /> : t("common.signs.unknown")}
            </li>
          ))}
        </ol>
        <RoundButton
          aria-label={t("pupil.undo")}
          disabled={!tapped.length}
          onClick={() => setTapped(tapped.slice(0, -1))}
        >
          <Icon name="undo" />
        </RoundButton>
      </div>
      <fieldset class={styles.keypad} aria-label={t("trading.badge.theirs")}>
        {SIGNS.map((sign) => (
          <button
            type="button"
            key={sign}
            data-sign={sign}
            aria-pressed={tapped.includes(sign)}
            onClick={() => tap(sign)}
          >
            <Picture name={sign} alt={nameOf(sign)} />
          </button>
        ))}
      </fieldset>
    </Panel>
  );
}
