import { useEffect } from "preact/hooks";
import type { Player, Results, TradingScreen } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t, teamName, whoWins } from "../../messages";
import { announce } from "../../ui/announce";
import { classes } from "../../ui/classes";
import { keyed } from "../../ui/Hand";
import { Animal, Ornament } from "../../ui/Picture";
import { useKeyboardLead } from "../../ui/useKeyboardLead";
import { EndFrame } from "../shared/frames";
import { animalAt, nameAt, verdict } from "../shared/players";
import { TeamMark } from "../shared/TeamMark";
import { rounded, teamOf, WordMark, wordIn } from "./cards";
import styles from "./Ranking.module.css";

export function Ranking({
  seats,
  screen,
  results,
  send,
}: {
  seats: Player[];
  screen: TradingScreen;
  results: Results;
  send: Send;
}) {
  const me = screen.market.seat ?? 0;
  const ranked = results.tallies.map((tally, seat) => ({ ...tally, seat })).sort((a, b) => b.score - a.score);
  const teams = results.teams.map((result, team) => ({ ...result, team })).sort((a, b) => b.average - a.average);
  const evenTeams = new Set(teams.map((team) => team.seats.length)).size === 1;
  const winningTeams = teams.filter(({ wins }) => wins).map(({ team }) => teamName(team));

  const alone = results.winners.length === 1 && results.winners[0] === me;
  const headline = teams.length ? whoWins(winningTeams) : alone ? t("common.youWin") : verdict(seats, results.winners);
  const praise = t("trading.youScored", { count: results.tallies[me]?.score ?? 0 });
  useEffect(() => announce(`${headline} ${praise}`), [headline, praise]);
  useKeyboardLead(null, "[data-spot=ending]");

  return (
    <EndFrame verdict={headline} praise={praise} send={send}>
      {teams.length > 0 && (
        <ol class={classes(styles.ranking, styles.teams)}>
          {teams.map(({ team, total, average, wins, seats: members }) => (
            <li key={team} class={classes(members.includes(me) && styles.mine)}>
              <span class={styles.place}>
                {wins && <Ornament name="crown" alt={t("common.winner")} class={styles.picture} />}
              </span>
              <TeamMark team={team} class={styles.teamMark} />
              <span class={styles.who}>
                {evenTeams
                  ? t("trading.points", { count: total })
                  : t("trading.teamScore", { total, average: rounded(average) })}
              </span>
            </li>
          ))}
        </ol>
      )}
      <ol class={styles.ranking}>
        {ranked.map(({ seat, cards, score }) => (
          <li key={seat} class={classes(seat === me && styles.mine)}>
            <span class={styles.place}>
              {teams.length === 0 && results.winners.includes(seat) ? (
                <Ornament name="crown" alt={t("common.winner")} class={styles.picture} />
              ) : (
                1 + ranked.findIndex((each) => each.score === score)
              )}
            </span>
            <Animal animal={animalAt(seats, seat)} />
            <span class={styles.who}>
              {seat === me ? t("common.you") : nameAt(seats, seat)}
              <TeamMark team={teamOf(screen, seat)} />
            </span>
            <span class={styles.kept}>
              {keyed(cards).map(({ card, key }) => (
                <WordMark key={key} word={wordIn(screen, card)} />
              ))}
            </span>
            <span class={styles.points}>{score}</span>
          </li>
        ))}
      </ol>
    </EndFrame>
  );
}
