import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import type { ChildReport, Report, SumFact, Times } from "../../backend/protocol";
import { writtenSum } from "../../games/gofish";
import { t } from "../../messages";
import { Panel } from "../../ui/Page";
import { Animal, Icon } from "../../ui/Picture";
import { counts, saveSums, saveTrading } from "./csv";

const NEEDS_SHOWN = 12;

const nameOf = ({ label, learning }: ChildReport) => label || t.animal(learning.animal);
const listed = (items: Times[], name = (what: string) => what) =>
  items.map(({ what, times }) => (times > 1 ? `${name(what)} ×${times}` : name(what))).join(", ");

export function ReportView({ report }: { report: Report }) {
  const text = t.progress;
  const { children, facts, needs, words } = report;
  const traded = children.some(({ learning }) => learning.rounds > 0);
  // Those who met nobody come first.
  const leftOut = ["never-met", "no-swap", "never-approached"].flatMap((why) =>
    children.filter(({ left_out }) => left_out === why),
  );
  const named = (animal: string) => {
    const child = children.find(({ learning }) => learning.animal === animal);
    return child ? nameOf(child) : t.animal(animal);
  };
  useOpenForPrinting();

  if (facts.length === 0 && !traded) return <Panel title={text.nothingTitle}>{text.nothing}</Panel>;
  return (
    <div class="report">
      <div class="actions unprinted">
        <button type="button" class="button" onClick={() => print()}>
          <Icon name="print" />
          {text.print}
        </button>
        {facts.length > 0 && (
          <button type="button" class="button" onClick={() => saveSums(report)}>
            <Icon name="save" />
            {text.sumsCsv}
          </button>
        )}
        {traded && (
          <button type="button" class="button" onClick={() => saveTrading(report)}>
            <Icon name="save" />
            {text.tradingCsv}
          </button>
        )}
      </div>
      {facts.length > 0 && (
        <Panel title={text.practice}>
          {needs.length === 0 && <p>{text.noNeeds}</p>}
          <dl>
            {needs.slice(0, NEEDS_SHOWN).map(({ terms, animals }) => (
              <Fragment key={terms.join()}>
                <dt>{writtenSum(terms)}</dt>
                <dd>{animals.map(named).join(", ")}</dd>
              </Fragment>
            ))}
          </dl>
          <small>{text.method}</small>
          {children.length > 1 && (
            <details>
              <summary>{text.everyonesFacts}</summary>
              <Facts facts={facts} label={text.everyonesFacts} />
            </details>
          )}
        </Panel>
      )}
      {traded && (
        <Panel title={t.trading.name}>
          <dl>
            {children.some(({ learning }) => learning.class_rounds > 0) && (
              <>
                <dt>{text.leftOut}</dt>
                <dd>
                  {leftOut.length === 0 && text.nobodyLeftOut}
                  {leftOut.map((child) => (
                    <p key={child.learning.animal}>
                      <bdi>{nameOf(child)}</bdi>
                      {child.left_out && `: ${text.leftOutBecause[child.left_out]}`}
                    </p>
                  ))}
                </dd>
              </>
            )}
            <dt>{text.words}</dt>
            <dd lang="en">{listed(words) || "–"}</dd>
          </dl>
        </Panel>
      )}
      <Panel title={text.eachChild}>
        {children.map((child) => (
          <Child key={child.learning.animal} child={child} named={named} open={children.length < 3} />
        ))}
      </Panel>
    </div>
  );
}

function Child({ child, named, open }: { child: ChildReport; named: (animal: string) => string; open: boolean }) {
  const text = t.progress;
  const { learning, practice, unmet, left_out } = child;
  const sums = (facts: number[][]) => facts.map((terms) => writtenSum(terms).replace(/ /g, "\u00a0")).join(", ");
  const unaided = learning.facts.filter(({ asks, lays }) => asks.unaided + lays.unaided > 0).length;
  const rows: [string, string | number | false][] = [
    [text.practice, sums(practice)],
    [text.unmet, sums(unmet)],
    [text.words, listed(learning.words)],
    [text.partners, listed(learning.partners, named)],
    [text.leftOut, !!left_out && text.leftOutBecause[left_out]],
  ];
  return (
    <details class="child" open={open}>
      <summary>
        <Animal animal={learning.animal} /> <bdi>{nameOf(child)}</bdi>{" "}
        <small>
          {[
            learning.facts.length > 0 && text.sumsBrief(unaided, practice.length),
            learning.rounds > 0 && text.tradingBrief(learning.talks, learning.swaps),
          ]
            .filter(Boolean)
            .join(" · ") || text.nothingTitle}
        </small>
      </summary>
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
      {learning.facts.length > 0 && <Facts facts={learning.facts} label={nameOf(child)} />}
    </details>
  );
}

function Facts({ facts, label }: { facts: SumFact[]; label: string }) {
  const text = t.progress;
  const moves = [text.asking, text.laying];
  const columns = moves.flatMap((move) => text.results.map((result) => ({ key: move + result, result })));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone
    <div class="facts" tabIndex={0} data-scrolls-sideways>
      <table aria-label={label}>
        <thead>
          <tr>
            <th rowSpan={2} scope="col">
              {text.fact}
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
                <td key={columns[at]?.key} class={count && at % 3 ? "shaky" : ""}>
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
      for (const part of Array.from(document.querySelectorAll(".report details"))) part.setAttribute("open", "");
    };
    window.addEventListener("beforeprint", unfold);
    return () => window.removeEventListener("beforeprint", unfold);
  }, []);
}
