import type { Script, Word } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Clock, type Time } from "../../../ui/boards/Clock";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { keyed } from "../../../ui/Hand";
import type { OrnamentName } from "../../../ui/ornaments";
import { Ornament, Picture } from "../../../ui/Picture";
import { say } from "../../../ui/voice";
import { Coin } from "../cards";
import { COURTESIES, handsOver, nameOf } from "../phrases";
import styles from "./MarketBoard.module.css";

// Past this, the words worth 1 share a place, so that the others can be read from the back.
const MOST_SHOWN = 24;

function remindersOf(script: Script) {
  const { opener, request, give, keep, lack } = script.lines;
  const reminders: Array<[string, OrnamentName]> = [
    [opener, "speech-balloon"],
    [request, "red-heart"],
    [give, "thumbs-up"],
    [keep, "raised-hand"],
    [lack, "magnifying-glass-tilted-left"],
    [handsOver(script) ? "" : COURTESIES["here-you-are"], "wrapped-gift"],
    [COURTESIES.thanks, "sparkles"],
  ];
  return reminders.filter(([text]) => text);
}

interface Props {
  script: Script;
  words: Word[];
  values: Record<string, number>;
  /** By the number of cards alike. */
  multipliers: Record<string, number>;
  time?: Time;
}

/** All that a class needs while it trades: the values, the bonuses, the phrases and the clock. */
export function MarketBoard({ script, words, values, multipliers, time }: Props) {
  const valued = words.map((word) => ({ ...word, points: values[word.word] ?? 1 })).sort((a, b) => b.points - a.points);
  const shown = valued.length > MOST_SHOWN ? valued.filter(({ points }) => points > 1) : valued;
  const sample = valued.find(({ picture }) => picture)?.picture ?? "glowing-star";

  return (
    <div class={styles.marketBoard}>
      <Fitted class={classes(styles.values, styles.fitted)}>
        <ul aria-label={t("trading.board")}>
          {shown.map(({ points, ...card }) => (
            <li key={card.word}>
              <button
                type="button"
                aria-label={t("trading.worth", { word: card.word, count: points })}
                onClick={() => say(nameOf(script, card), { english: true })}
              >
                <Coin points={points} class={styles.coin} />
                {card.picture && <Picture name={card.picture} class={styles.picture} />}
                <span lang="en">{card.word}</span>
              </button>
            </li>
          ))}
          {shown.length < valued.length && (
            <li>
              <p>
                <Coin points={1} class={styles.coin} />
                <span>{t("boards.restWorthOne")}</span>
              </p>
            </li>
          )}
        </ul>
      </Fitted>
      <Fitted class={classes(styles.besideValues, styles.fitted)}>
        {time && <Clock {...time} />}
        <ul class={styles.multipliers} aria-label={t("trading.bonuses")}>
          {Object.entries(multipliers).map(([alike, factor]) => (
            <li key={alike} aria-label={t("trading.bonus", { alike: Number(alike), factor })}>
              {keyed(Array<string>(Number(alike)).fill(sample)).map(({ key }) => (
                <Picture key={key} name={sample} />
              ))}
              <b>{t("common.signs.times") + factor}</b>
            </li>
          ))}
        </ul>
        <ul class={styles.reminders} lang="en">
          {remindersOf(script).map(([text, sign]) => (
            <li key={sign}>
              <Ornament name={sign} class={styles.picture} />
              {text}
            </li>
          ))}
        </ul>
      </Fitted>
    </div>
  );
}
