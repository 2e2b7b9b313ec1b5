import type { RunStanding } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { Ornament } from "../../../ui/Picture";
import { TeamMark } from "../../shared/TeamMark";
import { rounded } from "../cards";
import styles from "./TeamResults.module.css";

const ROUNDS_SHOWN = 5;

/**
 * Teams that differ in size are ranked by their average, with the division shown. Nobody is ranked while a total is
 * missing. `roundsBefore` had other teams.
 */
export function TeamResults({ standings, roundsBefore = 0 }: { standings: RunStanding[]; roundsBefore?: number }) {
  const scored = [...(standings[0]?.totals.keys() ?? [])].filter((round) =>
    standings.some(({ totals }) => typeof totals[round] === "number"),
  );
  const rounds = roundsBefore + scored.length > 1 ? scored.slice(-ROUNDS_SHOWN) : [];
  const averaged = standings.some(({ average }) => average !== null);
  const final = standings.every(({ missing }) => missing.length === 0);
  return (
    <Fitted class={styles.teamResults}>
      <table aria-label={t("common.results")}>
        <thead>
          <tr>
            <th colSpan={2}>{t("boards.team")}</th>
            {rounds.map((round) => (
              <th key={round}>{t("boards.round", { round: roundsBefore + round + 1 })}</th>
            ))}
            <th>{t("boards.total")}</th>
            {averaged && (
              <>
                <th>{t("boards.hands")}</th>
                <th>{t("boards.average")}</th>
              </>
            )}
          </tr>
        </thead>
        <tbody>
          {[...standings]
            .sort((a, b) => (final ? a.place - b.place : a.team - b.team))
            .map(({ team, totals, total, hands, average, place, missing }) => (
              <tr key={team} class={classes(final && place === 1 && styles.leading)}>
                <td>{final && (place === 1 ? <Ornament name="crown" alt={t("common.winner")} /> : place)}</td>
                <th scope="row">
                  <TeamMark team={team} />
                </th>
                {rounds.map((round) => (
                  <td key={round} class={styles.ofRound}>
                    {missing.includes(round) ? "?" : totals[round]}
                  </td>
                ))}
                <td>{missing.length > 0 ? "?" : total}</td>
                {average !== null && (
                  <>
                    <td>{`÷ ${hands}`}</td>
                    <td>
                      {missing.length === 0 &&
                        `${+rounded(average) === average ? t("common.signs.equals") : "≈"} ${rounded(average)}`}
                    </td>
                  </>
                )}
              </tr>
            ))}
        </tbody>
      </table>
    </Fitted>
  );
}
