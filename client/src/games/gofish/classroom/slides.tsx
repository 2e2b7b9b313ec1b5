import type { GoFishSetup, LeadView, Way } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Fitted } from "../../../ui/boards/Fitted";
import { Animal, Ornament } from "../../../ui/Picture";
import { isOffline } from "../../shared/classroom";
import { nameOf } from "../../shared/players";
import { goalOf } from "../levels";
import { writtenSum } from "../terms";

export function Tables({ view, game }: { view: LeadView; game: GoFishSetup }) {
  return (
    <Fitted class="table-plan">
      <ul>
        {view.tables.map(({ table, pupils, rules, stage, stuck }) => (
          <li key={table} class={stuck ? "stuck" : undefined}>
            <h2>
              {t("classroom.pupil.table", { table })}{" "}
              {stage === "over" && <Ornament name="glowing-star" alt={t("common.done")} />}
              {stuck && <Ornament name="raised-hand" alt={t("classroom.console.stuck", { tables: [table] })} />}
            </h2>
            {view.pupils
              .filter(({ number }) => pupils.includes(number))
              .map((pupil) => (
                <span key={pupil.number} class={isOffline(pupil) ? "away" : undefined}>
                  <Animal animal={pupil.player.animal} alt={nameOf(pupil.player)} />
                </span>
              ))}
            <small>{goalOf(rules ?? game)}</small>
          </li>
        ))}
      </ul>
    </Fitted>
  );
}

export function Ways({ ways }: { ways: Way[] }) {
  const total = ({ terms }: Way) => terms.reduce((sum, term) => sum + term, 0);
  const targets = Array.from(new Set(ways.map(total)));
  return (
    <Fitted class="ways-found">
      {targets.length === 0 && <h2>{t("classroom.results.noWays")}</h2>}
      {targets.map((target) => {
        const found = ways.filter((way) => total(way) === target);
        return (
          <section key={target}>
            <h2>{t("classroom.results.ways", { count: found.length, target })}</h2>
            <ul>
              {found.map(({ terms, times }) => (
                <li key={terms.join()}>
                  {writtenSum(terms)}
                  <small>{t("classroom.results.times", { count: times })}</small>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </Fitted>
  );
}
