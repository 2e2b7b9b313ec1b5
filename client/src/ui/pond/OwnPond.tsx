import type { Pond } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../classes";
import { Animal } from "../Picture";
import { Fish } from "./Fish";
import { friendsOf, minnowsFor } from "./looks";
import styles from "./OwnPond.module.css";

export const EMPTY_POND: Pond = { fish: 0, latest: [], shoals: [] };

// In hundredths of the pond, the middle first. No two touch, so every sum can be read.
const SWIMMING = [
  [50, 52],
  [31, 44],
  [69, 44],
  [41, 73],
  [60, 73],
  [50, 29],
  [13, 55],
  [87, 55],
  [22, 74],
  [79, 74],
  [29, 23],
  [71, 23],
];
const ON_THE_BANK = [
  [7, 88],
  [50, 6],
  [93, 88],
  [31, 94],
  [11, 20],
  [69, 94],
  [90, 20],
  [50, 95],
  [27, 6],
  [73, 6],
  [3, 50],
];
const GOLDEN_ANGLE = 2.39996;
const SHORE = "M100 6C150 2 197 18 197 54S150 96 100 95 3 90 3 54 50 9 100 6z";

const at = ([left, top]: number[] = []) => ({ left: `${left}%`, top: `${top}%` });

/** Spread evenly as a sunflower's seeds are, so that one more moves none of the others. */
function deepPlace(number: number) {
  const [far, angle] = [Math.sqrt(((number * 0.618) % 1) * 0.9 + 0.1), number * GOLDEN_ANGLE * 1.7];
  return `translate(${100 + 84 * far * Math.cos(angle)} ${50 + 37 * far * Math.sin(angle)})`;
}

/** The newest fish swim in front, the older ones deep, and friends come to the bank. It is 20em by 10em. */
export function OwnPond({ pond, class: kind }: { pond: Pond; class?: string }) {
  const newest = pond.latest.slice(-SWIMMING.length).reverse();
  const minnows = Array.from({ length: minnowsFor(pond.fish - newest.length) }, (_, number) => deepPlace(number));
  return (
    <span class={classes(styles.pond, kind)} role="img" aria-label={t("children.pond.fish", { count: pond.fish })}>
      <svg class={styles.water} viewBox="0 0 200 100" aria-hidden="true">
        <path d={SHORE} fill="#3fa9d1" stroke="#f7e6b5" stroke-width="5" />
        <path d={SHORE} fill="#62c1e2" transform="matrix(.84 0 0 .78 16 11)" />
        {minnows.map((place) => (
          <path key={place} transform={place} d="M-3 0-5-1.6v3.2zM-3.5 0Q0-3 3 0 0 3-3.5 0z" fill="#2488b3" />
        ))}
        {!pond.fish && (
          <g fill="none" stroke="#fff" stroke-width="1.2" opacity="0.7">
            <ellipse cx="100" cy="54" rx="12" ry="4" />
            <ellipse cx="100" cy="54" rx="26" ry="9" />
          </g>
        )}
        <path d="M176 36l6-7a9 7 0 1 0 3 5z" fill="#6fc078" />
        <path d="M22 38l-7-4a8 6 0 1 1-1 6z" fill="#6fc078" />
      </svg>
      {friendsOf(pond.fish).map((animal, place) => (
        <span key={animal} class={styles.friend} style={at(ON_THE_BANK[place])}>
          <Animal animal={animal} />
        </span>
      ))}
      {newest.map((terms, place) => (
        <span key={place} class={styles.swimmer} style={{ ...at(SWIMMING[place]), animationDelay: `${-place * 1.3}s` }}>
          <Fish terms={terms} left={place % 3 === 1} />
        </span>
      ))}
    </span>
  );
}

/** Every kind of fish in a pond, and how many there are of it. */
export function Shoals({ pond }: { pond: Pond }) {
  return (
    <ul class={styles.shoals}>
      {pond.shoals.map(({ terms, fish }) => (
        <li key={terms.join()}>
          <Fish terms={terms} />
          {fish}
        </li>
      ))}
    </ul>
  );
}
