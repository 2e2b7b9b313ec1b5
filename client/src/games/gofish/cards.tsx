import { createContext, Fragment } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../messages";
import { BlankCard, keyed } from "../../ui/Hand";
import { Ornament } from "../../ui/Picture";
import { LARGEST_FRAMED, TenFrames } from "./gaps";
import { cardsIn, MINUS, type Place, placesOf, saidSum, signed } from "./terms";

const HUES = 7;

/** Whether the child whose hand is on show has ten-frames on their cards. */
export const Framed = createContext(false);

const looks = (value: number) => `hue-${value % HUES}${value === 6 || value === 9 ? " underlined" : ""}`;

export function NumberCard({ value }: { value: number }) {
  const framed = useContext(Framed) && value <= LARGEST_FRAMED;
  return (
    <span class={`card number ${looks(value)}${framed ? " framed" : ""}`}>
      <span class="corner" aria-hidden="true" data-value={value} />
      <span class="numeral">{value}</span>
      {framed && <TenFrames value={value} />}
    </span>
  );
}

export function CardBack() {
  return (
    <span class="card back">
      <Ornament name="tropical-fish" />
    </span>
  );
}

export function Numeral({ value }: { value: number }) {
  const framed = useContext(Framed) && value <= 10;
  return (
    <span class={`token ${looks(value)}${framed ? " framed" : ""}`}>
      <span class="numeral">{value}</span>
      {framed && <TenFrames value={value} />}
    </span>
  );
}

function Term({ value, sums, ghost }: { value: number; sums: string; ghost?: boolean }) {
  return (
    <span class={ghost ? "term ghost" : "term"}>
      {keyed(cardsIn([value], sums)).map(({ card, key }) => (
        <NumberCard key={key} value={card} />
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
            <BlankCard />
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
    <span class={`sum${cards.length > 3 ? " long" : cards.length > 2 ? " longer" : ""}`}>
      <Places {...props} />
      <span class="result">
        <b>{t("common.signs.equals")}</b>
        <b class="total">{signed(total)}</b>
        {unsure && <b>{t("common.signs.unknown")}</b>}
      </span>
    </span>
  );
}

export function Example({ terms, sums }: { terms: number[]; sums: string }) {
  return (
    <span class="example" aria-hidden="true">
      <Places places={placesOf(terms)} sums={sums} />
    </span>
  );
}

/** Laid sets, face up. The more there are, the smaller they lie. */
export function Sets({ sets, label, spot }: { sets: number[][]; label: string; spot: string }) {
  return (
    <ul class={`sets${sets.flat().length > 12 ? " many" : ""}`} aria-label={label} data-spot={spot}>
      {keyed(sets.map(String)).map(({ key }, at) => (
        <li key={key}>
          <span class="laid" role="img" aria-label={saidSum(sets[at] ?? [])}>
            {keyed(sets[at] ?? []).map(({ card: term, key: termKey }) => (
              <span key={termKey} class={`numeral ${looks(Math.abs(term))}`}>
                {signed(term)}
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
