/** The middle of the table on a child's turn, which shows one thing to do at a time. */

import { useContext } from "preact/hooks";
import type { Player } from "../../backend/protocol";
import { animalName, t } from "../../messages";
import { Button, RoundButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { useSettled } from "../../ui/controls";
import { BlankCard } from "../../ui/Hand";
import type { OrnamentName } from "../../ui/ornaments";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { Speech } from "../../ui/Speech";
import { CountingFrame } from "./CountingFrame";
import { Framed, Numeral, Sum } from "./cards";
import { Gap } from "./gaps";
import { answerShown, guideWords } from "./guiding";
import { lookFor, wrongLay } from "./narration";
import { HintPicture } from "./strategies";
import { emptyPlace, placesOf, totalOf, writtenSum } from "./terms";
import { GAP, LIGHT, type Turn } from "./useTurn";
import screenStyles from "../../ui/screen.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./prompts.module.css";

/** More numbers than this take over two rows on a phone. */
export const FEW_VALUES = 10;

export function Prompt({ picture, children }: { picture: OrnamentName; children: string }) {
  return (
    <p class={classes(textStyles.prompt, styles.prompt)}>
      <Ornament name={picture} />
      {children}
    </p>
  );
}

export function Aim({ turn }: { turn: Turn }) {
  const { hint, guide, outOfReach } = turn;
  const { target } = turn.rules;
  const words = hint
    ? t("gofish.hint.look", { term: hint.terms[0] ?? 0 })
    : t(outOfReach ? "table.outOfReach" : "gofish.aim", { target });
  return (
    <>
      <Prompt picture={hint ? "light-bulb" : "bullseye"}>{guideWords(turn) ?? words}</Prompt>
      <Slate turn={turn} />
      <div class={styles.keys}>
        {turn.signing ? (
          <Signs turn={turn} />
        ) : (
          !guide?.cards.length && (
            <Ornament name="backhand-index-pointing-down" class={classes(textStyles.pointing, styles.check)} />
          )
        )}
        {(!guide || outOfReach) && (
          <Button class={styles.justAsk} onClick={turn.skipAim}>
            {t("gofish.justAsk")}
            <Icon name="next" />
          </Button>
        )}
      </div>
    </>
  );
}

/** A guided child finds what a card needs by filling the target's empty places. */
export function CountGap({ turn }: { turn: Turn }) {
  return (
    <>
      <Prompt picture="abacus">{guideWords(turn) ?? ""}</Prompt>
      <Slate turn={turn} />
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
  const answer = turn.hint?.answer ?? answerShown(turn);
  const misfit = turn.wrong?.value;
  const lit = answer === null ? null : Math.abs(answer);
  return (
    <>
      {turn.terms.length > 0 && (
        <div class={styles.keys}>
          <Slate turn={turn} />
          {turn.signing && <Signs turn={turn} />}
        </div>
      )}
      {(turn.terms.length === 0 || (turn.guide && !turn.wrong)) && (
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
            {turn.guide && value === lit && (
              <Ornament name="backhand-index-pointing-up" class={classes(textStyles.pointing, styles.finger)} />
            )}
          </button>
        ))}
      </div>
    </>
  );
}

export function FindSet({ turn }: { turn: Turn }) {
  const { rules, wrong, hint } = turn;
  const stuck = wrong && turn.full;
  const mistake = wrong ? wrongLay(turn, wrong.terms, writtenSum) : turn.loneZero && t("gofish.loneZero");
  return (
    <>
      {mistake ? (
        <p class={classes(textStyles.prompt, styles.prompt, textStyles.nearly)}>{mistake}</p>
      ) : (
        <Prompt picture={hint ? "light-bulb" : "magnifying-glass-tilted-left"}>
          {hint?.step === LIGHT
            ? t("gofish.hint.look", { term: hint.terms[0] ?? 0 })
            : (guideWords(turn) ?? lookFor(rules))}
        </Prompt>
      )}
      <Slate turn={turn} />
      <div class={styles.keys}>
        {rules.sums !== "add" && !stuck && <Signs turn={turn} />}
        {turn.whole ? (
          <Button primary class={styles.check} aria-label={t("gofish.lay")} onClick={turn.lay}>
            <Icon name="check" />
          </Button>
        ) : stuck ? (
          <Button class={styles.check} aria-label={t("table.startAgain")} onClick={turn.startAgain}>
            <Icon name="undo" />
          </Button>
        ) : (
          turn.lit.every((key) => turn.raised.includes(key)) && (
            <Ornament name="backhand-index-pointing-down" class={classes(textStyles.pointing, styles.check)} />
          )
        )}
      </div>
    </>
  );
}

/** The sum so far, with a picture of its gap when a hint shows it. */
function Slate({ turn }: { turn: Turn }) {
  const { step, rules, places, whole, wrong, hint } = turn;
  const { sums, target } = rules;
  if (turn.outOfReach) {
    // "3 = 3" would say nothing, so a lone number is shown with places for two more.
    const total = totalOf(turn.terms);
    const [second, third] = [emptyPlace(turn.sign ? turn.sign === "minus" : total > target), emptyPlace()];
    const lone = turn.terms.length === 1 && !turn.full;
    return (
      <div class={styles.slate}>
        <Sum
          places={[...placesOf(turn.terms), ...(lone ? [second, third] : [])]}
          sums={sums}
          total={lone ? target : total}
        />
        <Gap total={total} target={target} />
      </div>
    );
  }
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
      <Sum
        places={places}
        sums={sums}
        answer={hint?.answer ?? answerShown(turn)}
        total={target}
        unsure={step === "lay" && whole}
      />
      {turn.guide && <CountingFrame turn={turn} />}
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
