import type { GoFishSetup, LeadView, Way } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { Animal, Ornament } from "../../../ui/Picture";
import { isOffline } from "../../shared/classroom";
import { nameOf } from "../../shared/players";
import { goalOf } from "../levels";
import { writtenSum } from "../terms";
import styles from "./slides.module.css";

export function Tables({ view, game }: { view: LeadView; game: GoFishSetup }) {
  return (
    <Fitted class={styles.tablePlan}>
      <ul>
        {view.tables.map(({ table, pupils, rules, stage, stuck }) => (
          <li key={table} class={classes(stuck && styles.stuck)}>
            <h2>
              {t("classroom.pupil.table", { table })}{" "}
              {stage === "over" && <Ornament name="glowing-star" alt={t("common.done")} class={styles.picture} />}
              {stuck && (
                <Ornament
                  name="raised-hand"
                  alt={t("classroom.console.stuck", { tables: [table] })}
                  class={styles.picture}
                />
              )}
            </h2>
            {view.pupils
              .filter(({ number }) => pupils.includes(number))
              .map((pupil) => (
                <span key={pupil.number} class={classes(isOffline(pupil) && styles.away)}>
                  <Animal animal={pupil.player.animal} alt={nameOf(pupil.player)} class={styles.picture} />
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
    <Fitted class={styles.waysFound}>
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
