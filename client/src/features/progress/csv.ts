/** Reports as spreadsheets. */

import type { Report, Tries } from "../../backend/protocol";
import { writtenSum } from "../../games/gofish";
import { animalName, t } from "../../messages";
import { download } from "../../ui/download";
import { statusName } from "./facts";

type Cell = string | number;

// A spreadsheet runs a cell that begins with one of these, in any width. An apostrophe keeps it text.
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

const quoted = (cell: Cell) =>
  typeof cell === "number" ? String(cell) : `"${(FORMULA.test(cell) ? `'${cell}` : cell).replace(/"/g, '""')}"`;

const NO_TRIES: Tries = { unaided: 0, hinted: 0, missed: 0 };

/** The local date, as 2026-09-03, which spreadsheets read in any language. */
function isoDay(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

function save(rows: Cell[][], name: string): void {
  // Excel splits at semicolons where the comma is the decimal sign, and reads UTF-8 only after a byte order mark.
  const separator = (1.5).toLocaleString().includes(",") ? ";" : ",";
  const text = rows.map((row) => `${row.map(quoted).join(separator)}\r\n`).join("");
  download(new Blob([`\ufeff${text}`], { type: "text/csv;charset=utf-8" }), name);
}

export const resultNames = () => [
  t("progress.results.unaided"),
  t("progress.results.hinted"),
  t("progress.results.missed"),
];

export const counts = ({ unaided, hinted, missed }: Tries) => [unaided, hinted, missed];

export function saveSums({ children }: Report): void {
  const results = (move: string) => resultNames().map((result) => `${move}: ${result}`);
  const rows = children.flatMap(({ label, learning, practice, statuses }) => {
    const tried = new Map(learning.facts.map((fact) => [fact.terms.join(), fact]));
    const shaky = new Set(practice.map(String));
    return statuses.map(({ terms, status, first_met, last_met, passed_over }) => [
      animalName(learning.animal),
      label,
      writtenSum(terms),
      ...counts(tried.get(terms.join())?.asks ?? NO_TRIES),
      ...counts(tried.get(terms.join())?.lays ?? NO_TRIES),
      shaky.has(terms.join()) ? t("progress.yes") : "",
      statusName(status),
      passed_over,
      isoDay(first_met),
      isoDay(last_met),
    ]);
  });
  const heading = [
    t("progress.animal"),
    t("progress.label"),
    t("progress.fact"),
    ...results(t("progress.asking")),
    ...results(t("progress.laying")),
    t("progress.practice"),
    t("report.columns.status"),
    t("report.passedOver"),
    t("report.columns.firstMet"),
    t("report.columns.lastMet"),
  ];
  save([heading, ...rows], "swapfish-sums.csv");
}

export function saveTrading({ children }: Report): void {
  const rows = children
    .filter(({ learning }) => learning.rounds > 0)
    .map(({ label, learning: { animal, rounds, talks, swaps, partners, words }, left_out, traded }) => [
      animalName(animal),
      label,
      rounds,
      talks,
      swaps,
      partners.map(({ what }) => animalName(what)).join(", "),
      words.map(({ what, times }) => `${what} ×${times}`).join(", "),
      left_out ? t(`progress.leftOutBecause.${left_out}`) : "",
      ...(traded ? [traded.first, traded.last].map(isoDay) : ["", ""]),
    ]);
  const heading = [
    t("progress.animal"),
    t("progress.label"),
    t("progress.rounds"),
    t("progress.talks"),
    t("progress.swaps"),
    t("progress.partners"),
    t("progress.words"),
    t("progress.leftOut"),
    t("report.columns.firstRound"),
    t("report.columns.lastRound"),
  ];
  save([heading, ...rows], "swapfish-trading.csv");
}
