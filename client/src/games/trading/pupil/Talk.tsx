import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon, Ornament } from "../../../ui/Picture";
import { WordCard } from "../cards";
import { elided } from "../phrases";
import { sayInEnglish } from "../speaking";
import { Counter } from "./Counter";
import { LENGTHS } from "./codes";
import { type Game, Panel, Prompt, Step, Tag, Traded, wordOf } from "./parts";
import { offered, offersTo, taken } from "./play";
import { Keypad } from "./Signs";
import { Values } from "./Values";
import styles from "./Talk.module.css";

/** The dialogue with one friend. Either may ask first, so the two cards are chosen in either order. Nothing is stored yet. */
export function Talk({ game, friend, onDone }: { game: Game; friend: number; onDone: () => void }) {
  const { link, play, act } = game;
  const [get, setGet] = useState<number | null>(null);
  const [give, setGive] = useState<number | null>(null);
  const swap = get !== null && give !== null ? { give, get } : null;
  const says = (card: number | null) => link.cards[card ?? -1]?.says ?? link.lines;
  const line = (card: number | null, name: keyof typeof link.lines) =>
    card === null ? elided(link.lines[name]) : says(card)[name];

  function ask(card: number) {
    setGet(card);
    sayInEnglish(says(card).request);
  }

  function hand(card: number) {
    setGive(card);
    sayInEnglish(says(card).give);
  }

  function then(miss: ReturnType<typeof act>) {
    if (!miss) onDone();
    return miss;
  }

  const chosen = (card: number | null, label: string, clear: () => void) =>
    card !== null && (
      <button type="button" class={styles.chosen} aria-label={label} onClick={clear}>
        <WordCard word={wordOf(game, card)} class={styles.card} />
        <Icon name="undo" />
      </button>
    );

  return (
    <>
      <Step key={`${get === null} ${give === null}`}>
        <Panel class={styles.dialogue}>
          {link.opener && !swap && (
            <p class={styles.turn}>
              <Tag number={friend} />
              <Said text={link.opener} />
            </p>
          )}
          <p class={classes(styles.turn, styles.mine)}>
            {chosen(get, t("pupil.askOther"), () => setGet(null))}
            <Said text={line(get, "request")} />
            <Tag number={play.number ?? 0} />
          </p>
          {!swap && (
            <p class={styles.turn}>
              <Tag number={friend} />
              <Said text={line(give, "request")} />
            </p>
          )}
          <p class={classes(styles.turn, styles.mine)}>
            {chosen(give, t("pupil.giveOther"), () => setGive(null))}
            <span class={styles.replies}>
              <Said text={line(give, "give")} sign={<Ornament name="thumbs-up" />} />
              {give === null && <Said text={line(null, "keep")} sign={<Ornament name="raised-hand" />} />}
              {give === null && <Said text={line(null, "lack")} sign={<Icon name="close" />} />}
            </span>
            <Tag number={play.number ?? 0} />
          </p>
        </Panel>
        {get === null ? (
          <Values game={game} title={<Prompt text={t("pupil.pickGet")} />} onPick={ask} />
        ) : !swap ? (
          <Panel class={styles.pointing}>
            <Prompt text={t("pupil.pickGive", { friend })} />
            <Icon name="next" class={styles.down} />
          </Panel>
        ) : offersTo(play, friend) ? (
          <Panel class={styles.confirming}>
            <Prompt text={t("pupil.confirm")} />
            <Traded game={game} friend={friend} swap={swap} />
            <Button primary big onClick={() => then(act((now) => offered(link, now, friend, swap)))}>
              <Icon name="swap" />
              {t("trading.swap")}
            </Button>
          </Panel>
        ) : (
          <Keypad
            key={`${give} ${get}`}
            friend={friend}
            length={LENGTHS.offer}
            prompt={t("pupil.tapTheirs", { friend })}
            onFull={(code) => then(act((now) => taken(link, now, friend, swap, code)))}
          />
        )}
      </Step>
      <Counter game={game} raised={give} onPick={hand} />
    </>
  );
}

function Said({ text, sign }: { text: string; sign?: ComponentChildren }) {
  return (
    <span class={styles.said} lang="en">
      {sign}
      <span>{text}</span>
    </span>
  );
}
