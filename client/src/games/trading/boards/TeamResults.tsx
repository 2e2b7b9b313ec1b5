import { t } from "../../../messages";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { Ornament } from "../../../ui/Picture";
import { TeamMark } from "../../shared/TeamMark";
import { rounded } from "../cards";
import styles from "./TeamResults.module.css";

interface Standing {
  /** From 0. */
  team: number;
  /** One for each round. `null` where the team has none. */
  scores: Array<number | null>;
  total: number;
  /** For each pupil, where teams differ in size and so are ranked by it. */
  average: number | null;
  /** From 1. Teams that tie share it. */
  place: number;
}

const ROUNDS_SHOWN = 5;

/** `roundsBefore` were played before these teams were made. */
export function TeamResults({ standings, roundsBefore = 0 }: { standings: Standing[]; roundsBefore?: number }) {
  const played = standings[0]?.scores.length ?? 0;
  const rounds =
    roundsBefore + played > 1 ? Array.from({ length: played }, (_, round) => round).slice(-ROUNDS_SHOWN) : [];
  const averaged = standings.some(({ average }) => average !== null);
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
            {averaged && <th>{t("boards.average")}</th>}
          </tr>
        </thead>
        <tbody>
          {[...standings]
            .sort((a, b) => a.place - b.place)
            .map(({ team, scores, total, average, place }) => (
              <tr key={team} class={classes(place === 1 && styles.leading)}>
                <td>{place === 1 ? <Ornament name="crown" alt={t("common.winner")} /> : place}</td>
                <th scope="row">
                  <TeamMark team={team} />
                </th>
                {rounds.map((round) => (
                  <td key={round} class={styles.ofRound}>
                    {scores[round]}
                  </td>
                ))}
                <td class={classes(averaged && styles.ofRound)}>{total}</td>
                {averaged && <td>{average !== null && rounded(average)}</td>}
              </tr>
            ))}
        </tbody>
      </table>
    </Fitted>
  );
}
