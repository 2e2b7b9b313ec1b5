/** One printed page for each child's family: then and now, and a game to play at home. */
import { useState } from "preact/hooks";
import type { ChildReport, HomeGame } from "../../backend/protocol";
import { useCall } from "../../backend/useCall";
import { t } from "../../messages";
import { groupAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Page, Panel } from "../../ui/Page";
import { Animal, Icon } from "../../ui/Picture";
import { Warning } from "../../ui/Warning";
import { Chips, Counts, Legend } from "./FactGrid";
import { countOf, day, nameOf, type Row, rowsOf, targetOf, unbroken } from "./facts";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./ParentPages.module.css";

// More would not fit on the page.
const [MOST_ROWS, MOST_PAIRS, MOST_TO_PRACTICE] = [12, 10, 5];

export function ParentPages({ id }: { id: string }) {
  const { answer, problem } = useCall("group-report", { id });
  const [chosen, setChosen] = useState("");
  const children = answer?.report.children.filter(({ played }) => played) ?? [];
  return (
    <div class={styles.parents}>
      <Page title={t("report.parents.title")} back={groupAddress(id)}>
        <Warning problem={problem} />
        {!answer && !problem && <p role="status">{t("teacher.working")}</p>}
        {answer && children.length === 0 && <Panel title={t("progress.nothingTitle")}>{t("progress.nothing")}</Panel>}
        {children.length > 0 && (
          <div class={classes(styles.choices, pageStyles.unprinted)}>
            <label class={formStyles.entry}>
              {t("report.parents.for")}
              <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
                <option value="">{t("report.parents.everyone")}</option>
                {children.map((child) => (
                  <option key={child.learning.animal} value={child.learning.animal}>
                    {nameOf(child)}
                  </option>
                ))}
              </select>
            </label>
            <LanguageChoice />
            <Button primary onClick={() => print()}>
              <Icon name="print" />
              {t("progress.print")}
            </Button>
          </div>
        )}
        {children
          .filter(({ learning }) => !chosen || learning.animal === chosen)
          .map((child) => (
            <Sheet key={child.learning.animal} child={child} />
          ))}
      </Page>
    </div>
  );
}

function Sheet({ child }: { child: ChildReport }) {
  const { learning, played, statuses, home_game } = child;
  // One slip on a known fact is for the teacher to see.
  const known = new Set(statuses.filter(({ status }) => status === "known").map(({ terms }) => terms.join()));
  const practice = child.practice.filter((terms) => !known.has(terms.join()));
  if (!played || !home_game) return null;
  const [first, last] = [day(played.first), day(played.last)];
  const dates = first === last ? first : t("report.parents.between", { first, last });
  const next = practice.slice(0, MOST_TO_PRACTICE).map(unbroken).join(", ");
  return (
    <article class={styles.sheet}>
      <h2>
        <Animal animal={learning.animal} /> <bdi>{nameOf(child)}</bdi>
      </h2>
      <p>{t("report.parents.played", { count: played.games, dates })}</p>
      <ThenAndNow child={child} last={last} />
      <Legend />
      <small>{t("report.parents.meaning")}</small>
      {next && (
        <p>
          <b>{t("report.parents.practice", { facts: next })}</b>
        </p>
      )}
      <AtHome game={home_game} practice={practice} />
    </article>
  );
}

function ThenAndNow({ child, last }: { child: ChildReport; last: string }) {
  const lastMet = ({ target }: Row) =>
    Math.max(0, ...child.statuses.filter(({ terms }) => targetOf(terms) === target).map((fact) => fact.last_met));
  const now = rowsOf(child);
  const latest = [...now].sort((one, other) => lastMet(other) - lastMet(one)).slice(0, MOST_ROWS);
  const columns = [
    ...(child.first_day === null
      ? []
      : [{ title: t("report.parents.then", { day: day(child.first_day) }), rows: rowsOf(child, "at_first") }]),
    { title: t("report.parents.now", { day: last }), rows: now },
  ];
  const known = (rows: Row[]) =>
    countOf(
      rows.flatMap(({ pairs, others }) => [...pairs, ...others]),
      "known",
    );
  return (
    <table class={styles.facts}>
      <thead>
        <tr>
          <td />
          {columns.map(({ title, rows }) => (
            <th key={title} scope="col">
              <small>{title}</small>
              {t("report.parents.known", { count: known(rows) })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {now.map(
          (row, place) =>
            latest.includes(row) && (
              <tr key={row.target}>
                <th scope="row">{t("report.making", { target: row.target })}</th>
                {columns.map(({ title, rows }) => (
                  <Facts key={title} row={rows[place] ?? row} />
                ))}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

function Facts({ row: { pairs, others } }: { row: Row }) {
  const shown = pairs.length > MOST_PAIRS ? [] : pairs;
  const counted = [...pairs.slice(shown.length), ...others].filter(({ status }) => status !== "not-met");
  if (counted.length === 0 && countOf(shown, "not-met") === shown.length)
    return <td>{t("report.statuses.not-met")}</td>;
  return (
    <td>
      <Chips cells={shown} />
      {counted.length > 0 && (
        <span class={styles.others}>
          {t("report.otherSets")} <Counts cells={counted} />
        </span>
      )}
    </td>
  );
}

function AtHome({ game: { kind, target, lowest, highest }, practice }: { game: HomeGame; practice: number[][] }) {
  const fits = (terms: number[]) => terms.length === 2 && targetOf(terms) === target && (terms[0] ?? 0) <= highest;
  const [card = highest] = practice.find(fits) ?? [];
  const values = { target, lowest, highest, card, partner: target - card };
  const steps =
    kind === "pairs"
      ? [t("report.home.faceDown"), t("report.home.say", values), t("report.home.turn", values)]
      : [t("report.home.faceUp"), t(`report.home.find.${kind}`, values), t("report.home.refill")];
  return (
    <section class={styles.home}>
      <h3>{t("report.home.title", values)}</h3>
      <ol>
        {[t(lowest === 1 ? "report.home.cardsFromAce" : "report.home.cards", values), ...steps].map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p>{t("report.home.help", values)}</p>
    </section>
  );
}
