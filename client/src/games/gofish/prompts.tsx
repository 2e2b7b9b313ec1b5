/** The middle of the table on a child's turn, which shows one thing to do at a time. */

import { useContext } from "preact/hooks";
import type { Player } from "../../backend/protocol";
import { animalName, t } from "../../messages";
import { Button, RoundButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useSettled } from "../../ui/controls";
import { BlankCard } from "../../ui/Hand";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { Speech } from "../../ui/Speech";
import { Framed, Numeral, Sum } from "./cards";
import { Gap } from "./gaps";
import { lookFor } from "./narration";
import { HintPicture } from "./strategies";
import { nearly, placesOf, totalOf, writtenSum } from "./terms";
import { GAP, LIGHT, type Turn } from "./useTurn";
import screenStyles from "../../ui/screen.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./prompts.module.css";

/** More numbers than this take over two rows on a phone. */
export const FEW_VALUES = 10;

export function Aim({ turn }: { turn: Turn }) {
  return (
    <>
      <p class={classes(textStyles.prompt, styles.prompt)}>
        <Ornament name={turn.hint ? "light-bulb" : "bullseye"} />
        {turn.hint
          ? t("gofish.hint.look", { term: turn.hint.terms[0] ?? 0 })
          : t("gofish.aim", { target: turn.rules.target })}
      </p>
      <Slate turn={turn} />
      <div class={styles.keys}>
        <Ornament name="backhand-index-pointing-down" class={classes(textStyles.pointing, styles.check)} />
        <Button class={styles.justAsk} onClick={turn.skipAim}>
          {t("gofish.justAsk")}
          <Icon name="next" />
        </Button>
      </div>
    </>
  );
}

export function AskWhom({ turn, me }: { turn: Turn; me: Player }) {
  return (
    <>
      <Speech animal={me.animal}>
        {t("gofish.whom")}
        <Ornament name="backhand-index-pointing-up" />
      </Speech>
      {turn.terms.length > 0 && <Slate turn={turn} />}
      {turn.signing && (
        <div class={styles.keys}>
          <Signs turn={turn} />
        </div>
      )}
    </>
  );
}

interface WhatProps {
  turn: Turn;
  me: Player;
  whom: Player;
  values: number[];
  beat: number;
}

export function AskWhat({ turn, me, whom, values, beat }: WhatProps) {
  // The numbers appear under the finger that has just tapped something else.
  const settled = useSettled(Math.min(beat / 4, 350));
  const framed = useContext(Framed);
  const answer = turn.hint?.answer ?? null;
  const misfit = turn.wrong?.value;
  const lit = answer === null ? null : Math.abs(answer);
  return (
    <>
      {turn.terms.length > 0 ? (
        <div class={styles.keys}>
          <Slate turn={turn} />
          {turn.signing && <Signs turn={turn} />}
        </div>
      ) : (
        <Speech animal={me.animal} class={styles.question}>
          <Animal animal={whom.animal} class={styles.animal} />
          {t("gofish.askBlank", { name: whom.name || animalName(whom.animal) })}
          <BlankCard class={styles.card} />
        </Speech>
      )}
      <div
        class={classes(
          styles.picker,
          values.length > FEW_VALUES && styles.wide,
          values.length > 15 && styles.vast,
          framed && styles.framed,
          !settled && screenStyles.unsettled,
        )}
        data-spot="picker"
      >
        {values.map((value) => (
          <button
            type="button"
            key={value}
            class={classes(value === misfit && styles.misfit)}
            data-lit={(value === lit && value !== misfit) || undefined}
            aria-label={t(value === turn.wrong?.value ? "gofish.askAnyway" : "gofish.askFor", { value })}
            onClick={() => turn.ask(value)}
          >
            <Numeral value={value} />
          </button>
        ))}
      </div>
    </>
  );
}

export function FindSet({ turn }: { turn: Turn }) {
  const { rules, wrong, hint } = turn;
  const mistake = wrong ? nearly(wrong.terms, rules.target, writtenSum) : turn.loneZero && t("gofish.loneZero");
  return (
    <>
      {mistake ? (
        <p class={classes(textStyles.prompt, styles.prompt, textStyles.nearly)}>{mistake}</p>
      ) : (
        <p class={classes(textStyles.prompt, styles.prompt)}>
          <Ornament name={hint ? "light-bulb" : "magnifying-glass-tilted-left"} />
          {hint?.step === LIGHT ? t("gofish.hint.look", { term: hint.terms[0] ?? 0 }) : lookFor(rules)}
        </p>
      )}
      <Slate turn={turn} />
      <div class={styles.keys}>
        {rules.sums !== "add" && <Signs turn={turn} />}
        {turn.whole ? (
          <Button primary class={styles.check} aria-label={t("gofish.lay")} onClick={turn.lay}>
            <Icon name="check" />
          </Button>
        ) : (
          <Ornament name="backhand-index-pointing-down" class={classes(textStyles.pointing, styles.check)} />
        )}
      </div>
    </>
  );
}

/** The sum so far, with a picture of its gap when a hint shows it. */
function Slate({ turn: { step, rules, places, whole, wrong, hint } }: { turn: Turn }) {
  const { sums, target } = rules;
  if (wrong && step === "lay") {
    return (
      <div key={String(wrong.terms)} class={classes(styles.slate, styles.nearly)}>
        <Sum places={placesOf(wrong.terms)} sums={sums} total={totalOf(wrong.terms)} />
        <Gap total={totalOf(wrong.terms)} target={target} />
      </div>
    );
  }
  // After a wrong ask the aim stays up, since the next number replaces the wrong one and does not add to it.
  return (
    <div key={String(wrong?.terms)} class={classes(styles.slate, wrong && styles.nearly)}>
      <Sum places={places} sums={sums} answer={hint?.answer} total={target} unsure={step === "lay" && whole} />
      {/* A child who has miscounted needs the picture more than ever. */}
      <div class={styles.workings}>
        {hint && hint.step >= GAP && <HintPicture hint={hint} target={target} />}
        {wrong && <p class={styles.triedSum}>{writtenSum(wrong.terms)}</p>}
      </div>
    </div>
  );
}

function Signs({ turn }: { turn: Turn }) {
  return (
    <span class={styles.operators}>
      {(["plus", "minus"] as const).map((sign) => (
        <RoundButton
          key={sign}
          class={styles.operator}
          aria-label={sign === "plus" ? t("gofish.add") : t("gofish.subtract")}
          aria-pressed={turn.sign === sign}
          disabled={!turn.signing}
          onClick={() => turn.setSign(sign)}
        >
          <Icon name={sign} />
        </RoundButton>
      ))}
    </span>
  );
}
