import { classes } from "../classes";
import { lookOf, markOf } from "./looks";
import styles from "./Fish.module.css";

const OUTLINES = [
  {
    fins: "M30 35 5 15q6 20 0 40zM46 18Q54 0 76 13zM52 54q0 14 20 3z",
    body: "M22 35C34 8 84 2 108 35 84 68 34 62 22 35z",
  },
  {
    fins: "M32 35Q20 8 3 12q2 16 10 23-8 7-10 23 17 4 29-23zM44 14Q60-6 82 11zM52 59q8 16 24 2z",
    body: "M26 35C26 1 106-1 106 35S26 69 26 35z",
  },
  {
    fins: "M28 35 4 20l7 15-7 15zM38 22 44 2q22 0 36 14zM38 48l6 20q22 0 36-14z",
    body: "M20 35C40 10 78 2 110 35 78 68 40 60 20 35z",
  },
];
const LONGEST_LARGE_MARK = 4;

/** A set as a fish, which wears its sum. It is 4em wide. */
export function Fish({ terms, left, class: kind }: { terms: readonly number[]; left?: boolean; class?: string }) {
  const { shape, body, fins } = lookOf(terms);
  const mark = markOf(terms);
  return (
    <svg class={classes(styles.fish, kind)} viewBox="0 0 112 70" role="img" aria-label={mark}>
      <g transform={left ? "matrix(-1 0 0 1 112 0)" : undefined} stroke-linejoin="round">
        <path d={OUTLINES[shape]?.fins} fill={fins} stroke={fins} stroke-width="3" />
        <path d={OUTLINES[shape]?.body} fill={body} stroke={fins} stroke-width="2.5" />
        <circle cx="92" cy="30" r="5.5" fill="#fff" />
        <circle cx="93.5" cy="30" r="3.2" fill="#173a4a" />
        <path d="M93 41q4 3 8-1" fill="none" stroke="#173a4a" stroke-width="1.8" stroke-linecap="round" />
      </g>
      <text
        x={left ? 54 : 58}
        y="35"
        dy="0.35em"
        font-size={mark.length > LONGEST_LARGE_MARK ? 96 / mark.length : 23}
        text-anchor="middle"
        fill="#173a4a"
      >
        {mark}
      </text>
    </svg>
  );
}

/** The sets of one game, which leap in one after another. */
export function Catch({ sets, class: kind }: { sets: ReadonlyArray<readonly number[]>; class?: string }) {
  return (
    <div class={classes(styles.catch, kind)}>
      {sets.map((terms, place) => (
        <span key={place} style={{ animationDelay: `${Math.min(place * 0.15, 2)}s` }}>
          <Fish terms={terms} />
        </span>
      ))}
    </div>
  );
}
