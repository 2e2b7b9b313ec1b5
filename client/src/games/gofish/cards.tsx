import { createContext, Fragment } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { BlankCard, keyed } from "../../ui/Hand";
import { Ornament } from "../../ui/Picture";
import { LARGEST_FRAMED, TenFrames } from "./gaps";
import { cardsIn, MINUS, type Place, placesOf, saidSum, signed } from "./terms";
import cardStyles from "../../ui/card.module.css";
import styles from "./cards.module.css";
import seatStyles from "./seats.module.css";

const HUES = 7;

export const hueOf = (value: number) => value % HUES;

/** Whether the child whose hand is on show has ten-frames on their cards. */
export const Framed = createContext(false);

const underlined = (value: number) => value === 6 || value === 9;

export function NumberCard({ value, class: kind }: { value: number; class?: string }) {
  const framed = useContext(Framed) && value <= LARGEST_FRAMED;
  return (
    <span
      class={classes(
        cardStyles.card,
        styles.number,
        underlined(value) && styles.underlined,
        framed && styles.framed,
        kind,
      )}
      data-hue={hueOf(value)}
    >
      <span class={styles.corner} aria-hidden="true" data-value={value} />
      <span class={styles.numeral}>{value}</span>
      {framed && <TenFrames value={value} class={value > 10 ? styles.twoFrames : styles.oneFrame} />}
    </span>
  );
}

export function CardBack({ class: kind }: { class?: string }) {
  return (
    <span class={classes(cardStyles.card, cardStyles.back, kind)}>
      <Ornament name="tropical-fish" />
    </span>
  );
}

export function Numeral({ value }: { value: number }) {
  const framed = useContext(Framed) && value <= 10;
  return (
    <span
      class={classes(styles.token, underlined(value) && styles.underlined, framed && styles.framed)}
      data-hue={hueOf(value)}
    >
      <span class={styles.numeral}>{value}</span>
      {framed && <TenFrames value={value} class={styles.tokenFrames} />}
    </span>
  );
}

function Term({ value, sums, ghost }: { value: number; sums: string; ghost?: boolean }) {
  return (
    <span class={classes(styles.term, ghost && styles.ghost)}>
      {keyed(cardsIn([value], sums)).map(({ card, key }) => (
        <NumberCard key={key} value={card} class={styles.card} />
      ))}
    </span>
  );
}

interface PlacesProps {
  places: Place[];
  sums: string;
  /** Shown faintly in the empty place. */
  answer?: number | null;
}

function Places({ places, sums, answer }: PlacesProps) {
  return (
    <>
      {keyed(places.map(({ value }) => value)).map(({ card: value, key }, at) => (
        <Fragment key={key}>
          {(at > 0 || places[at]?.minus) && <b>{places[at]?.minus ? MINUS : t("common.signs.plus")}</b>}
          {value !== null ? (
            <Term value={value} sums={sums} />
          ) : answer ? (
            <Term value={Math.abs(answer)} sums={sums} ghost />
          ) : (
            <BlankCard class={styles.card} />
          )}
        </Fragment>
      ))}
    </>
  );
}

/** Cards and empty places with signs between them, then the total, with a question mark if `unsure`. */
export function Sum({ total, unsure, ...props }: PlacesProps & { total: number; unsure?: boolean }) {
  const cards = cardsIn(
    props.places.map(({ value }) => value ?? 0),
    props.sums,
  );
  return (
    <span class={classes(styles.sum, cards.length > 3 ? styles.long : cards.length > 2 && styles.threeCards)}>
      <Places {...props} />
      <span class={styles.result}>
        <b>{t("common.signs.equals")}</b>
        <b class={styles.total}>{signed(total)}</b>
        {unsure && <b>{t("common.signs.unknown")}</b>}
      </span>
    </span>
  );
}

export function Example({ terms, sums, class: kind }: { terms: number[]; sums: string; class?: string }) {
  return (
    <span class={classes(styles.example, kind)} aria-hidden="true">
      <Places places={placesOf(terms)} sums={sums} />
    </span>
  );
}

/** Laid sets, face up. The more there are, the smaller they lie. */
export function Sets({ sets, label, spot }: { sets: number[][]; label: string; spot: string }) {
  return (
    <ul
      class={classes(seatStyles.sets, sets.flat().length > 12 && seatStyles.many)}
      aria-label={label}
      data-spot={spot}
    >
      {keyed(sets.map(String)).map(({ key }, at) => (
        <li key={key}>
          <span class={styles.laid} role="img" aria-label={saidSum(sets[at] ?? [])}>
            {keyed(sets[at] ?? []).map(({ card: term, key: termKey }) => (
              <span
                key={termKey}
                class={classes(styles.numeral, underlined(Math.abs(term)) && styles.underlined)}
                data-hue={hueOf(Math.abs(term))}
              >
                {signed(term)}
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
