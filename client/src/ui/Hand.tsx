import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../messages";
import { classes } from "./classes";
import { Ornament } from "./Picture";
import cardStyles from "./card.module.css";
import styles from "./Hand.module.css";

const TOUCH = 56;
const TALLNESS = 1.4;

export interface Held<Card> {
  card: Card;
  /** Tells equal cards apart. */
  key: string;
}

export function keyed<Card>(cards: Card[]): Held<Card>[] {
  return cards.map((card, place) => ({
    card,
    key: `${card}#${cards.slice(0, place).filter((c) => c === card).length}`,
  }));
}

/** The cards less one copy of each of `gone`. */
export function without<Card>(cards: Card[], gone: Card[]): Card[] {
  const keys = keyed(gone).map((held) => held.key);
  return keyed(cards).flatMap((held) => (keys.includes(held.key) ? [] : [held.card]));
}

export function BlankCard({ class: kind }: { class?: string }) {
  return <span class={classes(cardStyles.card, cardStyles.blank, kind)} data-mark={t("common.signs.unknown")} />;
}

interface Props<Card> {
  label: string;
  cards: Card[];
  face: (card: Card) => ComponentChildren;

  /** Shrink the cards rather than overlap them. */
  whole?: boolean;
  raised?: string[];
  fresh?: string[];
  /** Pointed out by a hint. */
  lit?: string[];
  onPick?: (held: Held<Card>) => void;
  /** The cards cannot be picked just now, but keep their places. */
  resting?: boolean;
  class?: string;
}

/**
 * A fan of cards, each as many rem wide as the CSS variable `--card` says.
 * While they can be picked, it spreads over more rows so that each keeps room for a finger.
 */
export function Hand<Card>(props: Props<Card>) {
  const { label, cards, face, whole, raised = [], fresh = [], lit = [], onPick, resting } = props;
  const box = useRef<HTMLUListElement>(null);
  const [{ room, rem, cardWidth }, setSpace] = useState({ room: 344, rem: 16, cardWidth: 4 });

  useLayoutEffect(() => {
    function measure() {
      if (!box.current) return;
      const style = getComputedStyle(box.current);
      setSpace({
        room: box.current.clientWidth,
        rem: Number.parseFloat(style.fontSize),
        cardWidth: Number(style.getPropertyValue("--card")),
      });
    }
    measure();
    window.addEventListener("resize", measure);
    return () => window.removeEventListener("resize", measure);
  }, []);

  const width = whole ? Math.min(cardWidth * rem, room / cards.length) : cardWidth * rem;
  const fitting = whole
    ? cards.length
    : 1 + Math.floor((room - width) / (onPick ? Math.min(TOUCH, 3.5 * rem) : 1.7 * rem));
  const rows = Math.max(1, Math.ceil(cards.length / fitting));
  const perRow = Math.ceil(cards.length / rows);
  const step = Math.min(width * (whole ? 1 : 0.96), (room - width) / Math.max(1, perRow - 1));
  const rowStep = Math.max(TOUCH, width * 1.05);
  const tilt = Math.min(3, 13 / perRow);

  return (
    <ul
      class={classes(styles.hand, props.class)}
      aria-label={label}
      ref={box}
      style={{ height: width * TALLNESS + (rows - 1) * rowStep }}
      data-spot="hand"
    >
      {keyed(cards).map((held, place) => {
        const row = Math.floor(place / perRow);
        const inRow = Math.min(perRow, cards.length - row * perRow);
        const offset = (place % perRow) - (inRow - 1) / 2;
        const isRaised = raised.includes(held.key);
        const drop = row * rowStep + (offset * tilt) ** 2 * 0.009 * rem - (isRaised ? 0.9 * rem : 0);
        const transform = `translate(${offset * step - width / 2}px, ${drop}px) rotate(${offset * tilt}deg)`;
        const isLit = lit.includes(held.key);
        const tucked = step < 0.75 * width && place % perRow < inRow - 1;
        return (
          <li
            key={held.key}
            class={classes(
              styles.held,
              isRaised && cardStyles.raised,
              fresh.includes(held.key) && cardStyles.fresh,
              isLit && cardStyles.lit,
            )}
            data-tucked={tucked || undefined}
            data-lit={isLit || undefined}
            data-raised={isRaised || undefined}
            style={{ transform, fontSize: width / 4 }}
            data-spot={`card-${held.card}`}
          >
            {onPick ? (
              <button type="button" aria-pressed={isRaised} disabled={resting} onClick={() => onPick(held)}>
                {face(held.card)}
              </button>
            ) : (
              face(held.card)
            )}
            {isLit && !isRaised && (
              <Ornament name="backhand-index-pointing-down" class={styles.pointer} alt={t("gofish.hint.want")} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
