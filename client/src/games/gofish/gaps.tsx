/** Numbers as pictures: ten-frames, and the gap between a sum and its target. None writes the gap's size. */
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { signed } from "./terms";
import styles from "./gaps.module.css";

export const LARGEST_FRAMED = 20;
const CELL = 10;
const BETWEEN = 3;

export const upTo = (count: number) => Array.from({ length: count }, (_, place) => place);

type Fill = "dot" | "empty" | "missing" | "extra" | "gone" | "unused";

export interface Cell {
  x: number;
  y: number;
  fill: Fill;
  label?: number;
}

/** In rows of five and frames of ten. A second frame goes beside the first, or under it if `stacked`. */
export function inFrames(place: number, fill: Fill, stacked = false): Cell {
  const frame = Math.floor(place / 10);
  const [x, y] = [(place % 5) * CELL, (Math.floor(place / 5) % 2) * CELL];
  return stacked ? { x, y: y + frame * (2 * CELL + BETWEEN), fill } : { x: x + frame * (5 * CELL + BETWEEN), y, fill };
}

export const inRow = (row: number, place: number, fill: Fill): Cell => ({ x: place * CELL, y: row * CELL, fill });

export function Frames({ cells, class: kind }: { cells: Cell[]; class?: string }) {
  const width = Math.max(...cells.map(({ x }) => x)) + CELL + 2;
  const height = Math.max(...cells.map(({ y }) => y)) + CELL + 2;
  return (
    <svg
      class={classes(styles.frames, kind)}
      viewBox={`-1 -1 ${width} ${height}`}
      style={{ width: `${width / CELL}em`, height: `${height / CELL}em` }}
      aria-hidden="true"
    >
      {cells.map(({ x, y, fill, label }) => (
        <g key={`${x} ${y}`} data-fill={fill} transform={`translate(${x} ${y})`}>
          <rect width={CELL} height={CELL} />
          {fill !== "empty" && fill !== "unused" && <circle cx="5" cy="5" r={label ? 4.5 : 3.6} />}
          {(fill === "extra" || fill === "gone") && <path d="m2 8 6-6" />}
          {label && (
            <text x="5" y="7.2">
              {label}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

export function TenFrames({ value, class: kind }: { value: number; class?: string }) {
  const cells = upTo(value > 10 ? 20 : 10).map((place) => inFrames(place, place < value ? "dot" : "empty", true));
  return <Frames cells={cells} class={kind} />;
}

interface GapProps {
  total: number;
  target: number;
}

const framable = ({ total, target }: GapProps) => total >= 0 && Math.max(total, target) <= LARGEST_FRAMED;

/** What to do with the picture that `Gap` draws. */
export function aboutGap(gap: GapProps): string {
  return !framable(gap)
    ? t("gofish.hint.jump")
    : gap.total < gap.target
      ? t("gofish.hint.count")
      : t("gofish.hint.countOver");
}

export function Gap({ total, target }: GapProps) {
  if (!framable({ total, target })) return <NumberLine total={total} target={target} />;
  const fill = (place: number) => (place >= target ? "extra" : place >= total ? "missing" : "dot");
  return (
    <Frames cells={upTo(Math.max(total, target)).map((place) => inFrames(place, fill(place)))} class={styles.gap} />
  );
}

const LINE = { left: 14, width: 272, y: 36 };
const MOST_TICKS = 60;

function NumberLine({ total, target }: GapProps) {
  const low = Math.floor((Math.min(total, target) - 1) / 5) * 5;
  const span = Math.ceil((Math.max(total, target) + 1) / 5) * 5 - low;
  const x = (value: number) => LINE.left + ((value - low) / span) * LINE.width;
  const ticks = upTo(span + 1)
    .map((step) => low + step)
    .filter((value) => span <= MOST_TICKS || value % 5 === 0);
  const reach = (value: number) => (value % 10 === 0 ? 8 : value % 5 === 0 ? 6 : 4);
  const [from, to] = [x(total), x(target)];
  // Close numbers lean apart, so that they never overlap.
  const lean = Math.max(0, 16 - Math.abs(to - from) / 2) * Math.sign(to - from);
  return (
    <svg class={styles.numberLine} viewBox="0 0 300 62" aria-hidden="true">
      <path d={`M2 ${LINE.y}H298${ticks.map((v) => `M${x(v)} ${LINE.y - reach(v)}v${2 * reach(v)}`).join("")}`} />
      <path class={styles.jump} d={`M${from} ${LINE.y - 4}C${from} 15 ${to} 15 ${to} ${LINE.y - 6}m-4-5 4 6 4-6`} />
      <circle cx={from} cy={LINE.y} r="4" />
      <text x={(from + to) / 2} y="14">
        {t("common.signs.unknown")}
      </text>
      <text x={from - lean} y="60">
        {signed(total)}
      </text>
      <text x={to + lean} y="60">
        {target}
      </text>
    </svg>
  );
}
