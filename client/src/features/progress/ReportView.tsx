import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import type { ChildReport, Report, SumFact, Times } from "../../backend/protocol";
import { writtenSum } from "../../games/gofish";
import { animalName, t } from "../../messages";
import { parentsAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Panel } from "../../ui/Page";
import { Animal, Icon } from "../../ui/Picture";
import { counts, resultNames, saveSums, saveTrading } from "./csv";
import { ChildGrid, ClassGrid, Legend } from "./FactGrid";
import { countOf, nameOf, unbroken } from "./facts";
import { type Saved, SuggestedGroups } from "./SuggestedGroups";
import pageStyles from "../../ui/Page.module.css";
import styles from "./ReportView.module.css";

const NEEDS_SHOWN = 12;
const FEWEST_TO_GROUP = 4;

const listed = (items: Times[], name = (what: string) => what) =>
  items.map(({ what, times }) => (times > 1 ? `${name(what)} ×${times}` : name(what))).join(", ");

export function ReportView({ report, saved }: { report: Report; saved?: Saved }) {
  const { children, facts, words, sentences, groups } = report;
  const added = children.some(({ played }) => played);
  const traded = children.some(({ learning }) => learning.rounds > 0);
  // Those who met nobody come first.
  const leftOut = ["never-met", "no-swap", "never-approached"].flatMap((why) =>
    children.filter(({ left_out }) => left_out === why),
  );
  const named = (animal: string) => {
    const child = children.find(({ learning }) => learning.animal === animal);
    return child ? nameOf(child) : animalName(animal);
  };
  useOpenForPrinting();

  if (!added && !traded) return <Panel title={t("progress.nothingTitle")}>{t("progress.nothing")}</Panel>;
  return (
    <div class={styles.report}>
      <div class={classes(pageStyles.actions, styles.actions, pageStyles.unprinted)}>
        <Button onClick={() => print()}>
          <Icon name="print" />
          {t("progress.print")}
        </Button>
        {added && saved && (
          <Button href={parentsAddress(saved.group.id)}>
            <Icon name="print" />
            {t("report.parents.title")}
          </Button>
        )}
        {children.some(({ statuses }) => statuses.length > 0) && (
          <Button onClick={() => saveSums(report)}>
            <Icon name="save" />
            {t("progress.sumsCsv")}
          </Button>
        )}
        {traded && (
          <Button onClick={() => saveTrading(report)}>
            <Icon name="save" />
            {t("progress.tradingCsv")}
          </Button>
        )}
      </div>
      {added && <Practice report={report} named={named} />}
      {added && children.length > 1 && (
        <Panel title={t("report.classFacts")} class={styles.panel}>
          <Legend />
          <ClassGrid pupils={children} />
          {facts.length > 0 && (
            <details>
              <summary>{t("progress.everyonesFacts")}</summary>
              <Facts facts={facts} label={t("progress.everyonesFacts")} />
            </details>
          )}
        </Panel>
      )}
      {groups.length > 0 && children.length >= FEWEST_TO_GROUP && (
        <SuggestedGroups groups={groups} named={named} saved={saved} />
      )}
      {traded && (
        <Panel title={t("trading.name")} class={styles.panel}>
          <dl>
            {children.some(({ learning }) => learning.class_rounds > 0) && (
              <>
                <dt>{t("progress.leftOut")}</dt>
                <dd>
                  {leftOut.length === 0 && t("progress.nobodyLeftOut")}
                  {leftOut.map((child) => (
                    <p key={child.learning.animal}>
                      <bdi>{nameOf(child)}</bdi>
                      {child.left_out && `: ${t(`progress.leftOutBecause.${child.left_out}`)}`}
                    </p>
                  ))}
                </dd>
              </>
            )}
            <dt>{t("progress.sentences")}</dt>
            <dd lang="en">{listed(sentences) || "–"}</dd>
            <dt>{t("progress.words")}</dt>
            <dd lang="en">{listed(words) || "–"}</dd>
          </dl>
        </Panel>
      )}
      <Panel title={t("progress.eachChild")} class={styles.panel}>
        {added && <Legend />}
        {children.map((child) => (
          <Child key={child.learning.animal} child={child} named={named} open={children.length < 3} />
        ))}
      </Panel>
    </div>
  );
}

function Practice({ report: { children, needs }, named }: { report: Report; named: (animal: string) => string }) {
  const statuses = children.flatMap((child) => child.statuses);
  const settled = 2 * countOf(statuses, "known") > statuses.length;
  const habits = (["guessing", "asks-for-held"] as const)
    .map((habit) => ({ habit, names: children.filter((child) => child.habit === habit).map(nameOf) }))
    .filter(({ names }) => names.length > 0);
  return (
    <Panel title={t("progress.practice")} class={styles.panel}>
      {needs.length === 0 && <p>{t(settled ? "progress.noNeeds" : "report.tooLittle")}</p>}
      <dl>
        {needs.slice(0, NEEDS_SHOWN).map(({ terms, animals }) => (
          <Fragment key={terms.join()}>
            <dt>{writtenSum(terms)}</dt>
            <dd>{animals.map(named).join(", ")}</dd>
          </Fragment>
        ))}
      </dl>
      {habits.map(({ habit, names }) => (
        <p key={habit}>{t(`report.habits.${habit}`, { names: names.join(", ") })}</p>
      ))}
      <small>{t("report.method")}</small>
    </Panel>
  );
}

function Child({ child, named, open }: { child: ChildReport; named: (animal: string) => string; open: boolean }) {
  const { learning, practice, statuses, wrong_sums, played, left_out } = child;
  const known = new Set(statuses.filter(({ status }) => status === "known").map(({ terms }) => terms.join()));
  const toPractice = practice
    .slice(0, NEEDS_SHOWN)
    .map((terms) => (known.has(terms.join()) ? t("report.slip", { fact: unbroken(terms) }) : unbroken(terms)));
  const tried = wrong_sums.map(({ terms, target }) => t("report.triedFor", { sum: unbroken(terms), target }));
  const passedOver = statuses
    .filter(({ status, passed_over }) => status === "learning" && passed_over > 0)
    .map(({ terms, passed_over }) => t("report.times", { fact: unbroken(terms), count: passed_over }));
  const brief =
    known.size + practice.length > 0
      ? t("report.brief", { count: known.size, shaky: practice.length })
      : t("report.statuses.too-little");
  const rows: [string, string | number | false][] = [
    [t("progress.practice"), toPractice.join(", ")],
    [t("report.passedOver"), passedOver.slice(0, NEEDS_SHOWN).join(", ")],
    [t("report.wrongSums"), tried.join(", ")],
    [t("progress.sentences"), listed(learning.sentences)],
    [t("progress.words"), listed(learning.words)],
    [t("progress.partners"), listed(learning.partners, named)],
    [t("progress.leftOut"), !!left_out && t(`progress.leftOutBecause.${left_out}`)],
  ];
  return (
    <details class={styles.child} open={open}>
      <summary>
        <Animal animal={learning.animal} /> <bdi>{nameOf(child)}</bdi>{" "}
        <small>
          {[
            played && brief,
            learning.rounds > 0 && t("progress.tradingBrief", { talks: learning.talks, swaps: learning.swaps }),
          ]
            .filter(Boolean)
            .join(" · ") || t("progress.nothingTitle")}
        </small>
      </summary>
      {played && <ChildGrid child={child} />}
      <dl>
        {rows
          .filter(([, value]) => value)
          .map(([term, value]) => (
            <Fragment key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
      </dl>
      {learning.facts.length > 0 && (
        <details>
          <summary>{t("report.everyTry")}</summary>
          <Facts facts={learning.facts} label={nameOf(child)} />
        </details>
      )}
    </details>
  );
}

function Facts({ facts, label }: { facts: SumFact[]; label: string }) {
  const moves = [t("progress.asking"), t("progress.laying")];
  const columns = moves.flatMap((move) => resultNames().map((result) => ({ key: move + result, result })));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone
    <div class={styles.facts} tabIndex={0} data-scrolls-sideways>
      <table aria-label={label}>
        <thead>
          <tr>
            <th rowSpan={2} scope="col">
              {t("progress.fact")}
            </th>
            {moves.map((move) => (
              <th key={move} colSpan={3} scope="colgroup">
                {move}
              </th>
            ))}
          </tr>
          <tr>
            {columns.map(({ key, result }) => (
              <th key={key} scope="col">
                {result}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {facts.map(({ terms, asks, lays }) => (
            <tr key={terms.join()}>
              <th scope="row">{writtenSum(terms)}</th>
              {[...counts(asks), ...counts(lays)].map((count, at) => (
                <td key={columns[at]?.key} class={classes(count && at % 3 && styles.shaky)}>
                  {count || "·"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function useOpenForPrinting() {
  useEffect(() => {
    const unfold = () => {
      for (const part of Array.from(document.querySelectorAll("details"))) part.setAttribute("open", "");
    };
    window.addEventListener("beforeprint", unfold);
    return () => window.removeEventListener("beforeprint", unfold);
  }, []);
}
