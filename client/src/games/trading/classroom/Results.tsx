import type { LeadView, RunSummary, TradingScreen } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Fitted } from "../../../ui/boards/Fitted";
import { classes } from "../../../ui/classes";
import { keyed } from "../../../ui/Hand";
import { Animal, Ornament, Picture } from "../../../ui/Picture";
import { nameAt, nameOf } from "../../shared/players";
import { TeamResults } from "../boards/TeamResults";
import { wordIn } from "../cards";
import styles from "./Results.module.css";

const BEST_SHOWN = 6;

/** A run's standings hold its rounds on paper and in earlier rooms too. */
function Teams({ view, run }: { view: LeadView; run?: RunSummary }) {
  if (run) return <TeamResults standings={run.standings} />;
  const uneven = new Set(view.teams.map(({ hands }) => hands)).size > 1;
  const standings = view.teams.map(({ rounds, total, hands, rank }, team) => ({
    team,
    totals: rounds,
    total,
    hands,
    average: uneven ? total / hands : null,
    place: rank,
    missing: [],
  }));
  return <TeamResults standings={standings} roundsBefore={view.rounds_before_teams} />;
}

/** Teams, and the best few hands. Nobody is shown at the bottom of a list. */
export function MarketResults({ view, run, market }: { view: LeadView; run?: RunSummary; market: TradingScreen }) {
  const seats = view.market?.seats ?? [];
  const tallies = (market.results?.tallies ?? []).map((tally, seat) => ({ ...tally, seat }));
  const best = tallies.sort((a, b) => b.score - a.score);
  const shown = best.slice(0, Math.max(BEST_SHOWN, Math.min(2 * BEST_SHOWN, market.results?.winners.length ?? 0)));
  const leading = view.pupils.filter(({ removed }) => !removed).sort((a, b) => b.total - a.total);
  return (
    <div class={styles.marketResults}>
      {view.teams.length > 0 && <Teams view={view} run={run} />}
      <Fitted class={styles.bestHands}>
        <h2>{t("classroom.results.bestHands")}</h2>
        <ol>
          {shown.map(({ seat, cards, score }) => (
            <li key={seat}>
              <Animal animal={seats[seat]?.animal ?? ""} class={styles.picture} />
              <bdi>{nameAt(seats, seat)}</bdi>
              <span lang="en">
                {keyed(cards).map(({ key, card }) => {
                  const { picture } = wordIn(market, card);
                  return picture ? (
                    <Picture key={key} name={picture} alt={card} class={styles.picture} />
                  ) : (
                    <small key={key}>{card}</small>
                  );
                })}
              </span>
              <b>{score}</b>
              {market.results?.winners.includes(seat) && (
                <Ornament name="crown" alt={t("common.winner")} class={classes(styles.crowned, styles.picture)} />
              )}
            </li>
          ))}
        </ol>
      </Fitted>
      {view.rounds > 1 && (view.teams.length === 0 || view.rounds_before_teams > 0) && (
        <Fitted class={styles.bestHands}>
          <h2>{t("classroom.results.totals", { rounds: view.rounds })}</h2>
          <ol>
            {leading.slice(0, BEST_SHOWN).map(({ number, player, total }) => (
              <li key={number}>
                <Animal animal={player.animal} class={styles.picture} />
                <bdi>{nameOf(player)}</bdi>
                <b>{total}</b>
              </li>
            ))}
          </ol>
        </Fitted>
      )}
    </div>
  );
}
