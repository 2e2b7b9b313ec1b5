/** Facts by status. Each status has a shape as well as a color, so the grids can be read in gray. */
import { Fragment } from "preact";
import type { ChildReport } from "../../backend/protocol";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Animal } from "../../ui/Picture";
import { type Cell, countOf, leftSide, nameOf, rowsOf, STATUSES, type Status, statusName, tablesOf } from "./facts";
import styles from "./FactGrid.module.css";

const WIDEST_TABLE = 16;

const SHAPES: Record<Status, string> = {
  known: "M2.5 8.5l4 4 7-9",
  learning: "M8 3l5.5 10h-11z",
  "too-little": "M5 5.5a3 3 0 1 1 4.2 2.7Q8 8.8 8 10M8 13.4v.1",
  "not-met": "M6 8h4",
};

function Mark({ status }: { status: Status }) {
  return (
    <svg class={styles.mark} viewBox="0 0 16 16" role="img" aria-label={statusName(status)}>
      <path d={SHAPES[status]} />
    </svg>
  );
}

function Chip({ status, children }: { status: Status; children: string | number }) {
  return (
    <span class={classes(styles.chip, styles.tinted)} data-status={status}>
      <Mark status={status} />
      {children}
    </span>
  );
}

export function Legend() {
  return (
    <p aria-hidden="true">
      {STATUSES.map((status) => (
        <Chip key={status} status={status}>
          {statusName(status)}
        </Chip>
      ))}
    </p>
  );
}

export function Chips({ cells }: { cells: Cell[] }) {
  return (
    <>
      {cells.map(({ terms, status }) => (
        <Chip key={terms.join()} status={status}>
          {leftSide(terms)}
        </Chip>
      ))}
    </>
  );
}

/** How many have each status, where there are too many to show. */
export function Counts({ cells }: { cells: Cell[] }) {
  return (
    <>
      {STATUSES.filter((status) => countOf(cells, status) > 0).map((status) => (
        <Chip key={status} status={status}>
          {countOf(cells, status)}
        </Chip>
      ))}
    </>
  );
}

export function ChildGrid({ child }: { child: ChildReport }) {
  return (
    <table class={styles.rows} aria-label={t("report.factsOf", { name: nameOf(child) })}>
      <tbody>
        {rowsOf(child).map(({ target, pairs, others }) => (
          <tr key={target}>
            <th scope="row">{t("report.making", { target })}</th>
            <td>
              <Chips cells={[...pairs, ...others]} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ClassGrid({ pupils }: { pupils: ChildReport[] }) {
  const rows = pupils.map((child) => rowsOf(child));
  const rowOf = (place: number, target: number) => rows[place]?.find((row) => row.target === target);
  const statusOf = (place: number, target: number, pair: number[]) =>
    rowOf(place, target)?.pairs.find(({ terms }) => terms[0] === pair[0])?.status ?? "not-met";
  return (
    <>
      {tablesOf(rows, WIDEST_TABLE).map((columns, table) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone
        <div key={columns[0]?.target} class={styles.grid} tabIndex={0} data-scrolls-sideways>
          <table aria-label={t("report.classFacts")}>
            <thead>
              <tr>
                <td rowSpan={2} />
                {columns.map(({ target, pairs, others }) => (
                  <th key={target} colSpan={pairs.length + Number(others)} scope="colgroup">
                    {t("report.making", { target })}
                  </th>
                ))}
              </tr>
              <tr>
                {columns.map(({ target, pairs, others }) => (
                  <Fragment key={target}>
                    {pairs.map((pair) => (
                      <th key={pair[0]} scope="col">
                        {leftSide(pair).replace(/ /g, "")}
                      </th>
                    ))}
                    {others && <th scope="col">{t("report.otherSets")}</th>}
                  </Fragment>
                ))}
              </tr>
            </thead>
            <tbody>
              {pupils.map((child, place) => (
                <tr
                  key={child.learning.animal}
                  hidden={table > 0 && !columns.some(({ target }) => rowOf(place, target))}
                >
                  <th scope="row">
                    <Animal animal={child.learning.animal} /> <bdi>{nameOf(child)}</bdi>
                  </th>
                  {columns.map(({ target, pairs, others }) => (
                    <Fragment key={target}>
                      {pairs.map((pair) => (
                        <td key={pair[0]} class={styles.tinted} data-status={statusOf(place, target, pair)}>
                          <Mark status={statusOf(place, target, pair)} />
                        </td>
                      ))}
                      {others && (
                        <td>
                          <Counts cells={rowOf(place, target)?.others ?? []} />
                        </td>
                      )}
                    </Fragment>
                  ))}
                </tr>
              ))}
              <tr>
                <th scope="row">{t("report.knownBy")}</th>
                {columns.map(({ target, pairs, others }) => (
                  <Fragment key={target}>
                    {pairs.map((pair) => (
                      <td key={pair[0]}>{pupils.filter((_, at) => statusOf(at, target, pair) === "known").length}</td>
                    ))}
                    {others && <td />}
                  </Fragment>
                ))}
              </tr>
            </tbody>
          </table>
        </div>
      ))}
    </>
  );
}
