import { Fragment } from "preact";
import { t } from "../locales";
import { BlankCard, keyed } from "../ui/Hand";
import { Ornament } from "../ui/Picture";

const HUES = 7;

const looks = (value: number) => `hue-${value % HUES}${value === 6 || value === 9 ? " underlined" : ""}`;

export function NumberCard({ value }: { value: number }) {
  return (
    <span class={`card number ${looks(value)}`}>
      <span class="corner" aria-hidden="true" data-value={value} />
      <span class="numeral">{value}</span>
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
  return <span class={`numeral ${looks(value)}`}>{value}</span>;
}

/** Cards with plus signs between them, then `blanks` empty places, then the total, with a question mark if `unsure`. */
export function Sum({
  terms,
  blanks = 0,
  total,
  unsure,
}: {
  terms: number[];
  blanks?: number;
  total: number;
  unsure?: boolean;
}) {
  const places = keyed([...terms, ...Array<null>(blanks).fill(null)]);
  return (
    <span class={`sum${places.length > 3 ? " long" : ""}`}>
      {places.map(({ card, key }, place) => (
        <Fragment key={key}>
          {place > 0 && <b>{t.signs.plus}</b>}
          {card === null ? <BlankCard /> : <NumberCard value={card} />}
        </Fragment>
      ))}
      <b>{t.signs.equals}</b>
      <b class="total">{total}</b>
      {unsure && <b>{t.signs.unknown}</b>}
    </span>
  );
}

/** Laid sets, face up. The more there are, the smaller they lie. */
export function Sets({ sets, owner, seat, target }: { sets: number[][]; owner: string; seat: number; target: number }) {
  const cards = sets.flat().length;
  return (
    <ul class={`sets${cards > 12 ? " many" : ""}`} aria-label={t.goFish.setsOf(owner)} data-spot={`sets-${seat}`}>
      {keyed(sets.map(String)).map(({ key }, at) => (
        <li key={key} aria-label={t.goFish.sum(sets[at] ?? [], target)}>
          {keyed(sets[at] ?? []).map((held) => (
            <Numeral key={held.key} value={held.card} />
          ))}
        </li>
      ))}
    </ul>
  );
}
