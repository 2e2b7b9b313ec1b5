/** A report's facts, set out for its grids. */
import type { ChildReport, FactStatus } from "../../backend/protocol";
import { writtenSum } from "../../games/gofish";
import { animalName, language, t } from "../../messages";

export type Status = FactStatus["status"];
export const STATUSES: Status[] = ["known", "learning", "too-little", "not-met"];

export interface Cell {
  terms: number[];
  status: Status;
}

export interface Row {
  target: number;
  /** Those that the decks could make. */
  pairs: Cell[];
  /** The other sets that have been met. */
  others: Cell[];
}

export const nameOf = ({ label, learning }: ChildReport) => label || animalName(learning.animal);
export const statusName = (status: Status) => t(`report.statuses.${status}`);
export const targetOf = (terms: number[]) => terms.reduce((total, term) => total + term, 0);
export const countOf = (cells: { status: Status }[], status: Status) =>
  cells.filter((cell) => cell.status === status).length;

/** "7 + 3", where a heading gives the total. */
export const leftSide = (terms: number[]) => writtenSum(terms).replace(/ \S+ \S+$/, "");
export const unbroken = (terms: number[]) => writtenSum(terms).replace(/ /g, "\u00a0");
export const day = (time: number) =>
  new Date(time).toLocaleDateString(language, { year: "numeric", month: "long", day: "numeric" });

/** One for each target that the child has played to, the lowest first. */
export function rowsOf({ learning: { pairs }, statuses }: ChildReport, when: "status" | "at_first" = "status"): Row[] {
  const met = new Map(statuses.map((fact) => [fact.terms.join(), fact[when]]));
  const offered = new Set(pairs.map(String));
  const others = statuses.filter((fact) => !offered.has(fact.terms.join()) && fact[when] !== "not-met");
  const targets = new Set([...pairs, ...statuses.map(({ terms }) => terms)].map(targetOf));
  const cells = (facts: number[][], target: number) =>
    facts
      .filter((terms) => targetOf(terms) === target)
      .map((terms) => ({ terms, status: met.get(terms.join()) ?? "not-met" }));
  const longer = others.map(({ terms }) => terms);
  return Array.from(targets)
    .sort((one, other) => one - other)
    .map((target) => ({ target, pairs: cells(pairs, target), others: cells(longer, target) }));
}

export interface Columns {
  target: number;
  pairs: number[][];
  /** Whether anybody has met another set of this target. */
  others: boolean;
}

/** The class's columns, as tables of at most `widest` that each fit a printed page. A target is never split. */
export function tablesOf(children: Row[][], widest: number): Columns[][] {
  const rows = children.flat();
  const tables: Columns[][] = [];
  let room = 0;
  for (const target of Array.from(new Set(rows.map((row) => row.target))).sort((one, other) => one - other)) {
    const own = rows.filter((row) => row.target === target);
    const distinct = new Map(own.flatMap(({ pairs }) => pairs.map(({ terms }) => [terms[0] ?? 0, terms] as const)));
    const pairs = Array.from(distinct.values()).sort(([one = 0], [other = 0]) => other - one);
    const others = own.some((row) => row.others.length > 0);
    const width = pairs.length + (others ? 3 : 0);
    if (width > room) {
      tables.push([]);
      room = widest;
    }
    tables[tables.length - 1]?.push({ target, pairs, others });
    room -= width;
  }
  return tables;
}
