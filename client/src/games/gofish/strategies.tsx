/** A hint's strategy, as a picture and in words. Until the answer's step, neither gives the missing number. */
import type { SumHint } from "../../backend/protocol";
import { t } from "../../messages";
import { aboutGap, type Cell, Frames, Gap, inFrames, inRow, upTo } from "./gaps";
import { totalOf, writtenSum } from "./terms";
import styles from "./gaps.module.css";

const writtenGap = (from: number, to: number) =>
  [from, t("common.signs.plus"), t("common.signs.unknown"), t("common.signs.equals"), to].join(" ");

export function HintPicture({ hint, target }: { hint: SumHint; target: number }) {
  const held = totalOf(hint.terms);
  if (!hint.strategy) return <Gap total={held} target={target} />;
  const { cells, notes } = PICTURES[hint.strategy](held, target, hint.answer !== null);
  return (
    <span>
      <Frames cells={cells} class={styles.gap} />
      <span class={styles.notes}>
        {notes?.map((note) => (
          <span key={note}>{note}</span>
        ))}
      </span>
    </span>
  );
}

type Drawing = (held: number, target: number, solved: boolean) => { cells: Cell[]; notes?: string[] };

/** The child's number in one row, and the missing one under it. */
const twoRows = (held: number, target: number): Cell[] => [
  ...upTo(held).map((place) => inRow(0, place, "dot")),
  ...upTo(target - held).map((place) => inRow(1, place, "missing")),
];

const PICTURES: Record<NonNullable<SumHint["strategy"]>, Drawing> = {
  "count-on": (held, target) => ({
    cells: upTo(target).map((place) => ({
      ...inFrames(place, place < held ? "dot" : "missing"),
      label: place >= held - 1 ? place + 1 : undefined,
    })),
  }),
  "count-back": (held, target) => ({
    cells: upTo(target).map((place) =>
      place < target - held ? inFrames(place, "missing") : { ...inFrames(place, "dot"), label: place + 1 },
    ),
  }),
  double: (held, target) => ({ cells: twoRows(held, target) }),
  "near-double": (held, target) => ({
    cells: [...twoRows(held, target), ...(target < 2 * held ? [inRow(1, held - 1, "gone")] : [])],
    notes: [writtenSum([held, held])],
  }),
  "make-ten": (held, target, solved) => ({
    cells: upTo(20).map((place) => inFrames(place, place < held ? "dot" : place < target ? "missing" : "unused")),
    notes: solved ? [writtenSum([held, 10 - held, target - 10])] : [writtenGap(held, 10), writtenGap(10, target)],
  }),
};

/** What to do with the picture; or, once there is an answer, how it was found. */
export function strategyWords({ terms, answer, strategy }: SumHint, target: number): string {
  const held = totalOf(terms);
  if (!strategy) return answer === null ? aboutGap({ total: held, target }) : "";
  const missing = target - held;
  const words = strategy !== "near-double" ? strategy : missing > held ? "one-more" : "one-less";
  const steps =
    strategy === "count-back"
      ? upTo(held).map((step) => target - step - 1)
      : upTo(missing).map((step) => held + step + 1);
  const values = { held, target, missing, steps, double: 2 * held, toTen: 10 - held, pastTen: target - 10 };
  return t(`strategies.${words}.${answer === null ? "try" : "how"}`, values);
}
