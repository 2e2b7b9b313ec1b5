/** The projector's pictures of how the class is doing. */

import type { LeadView, TradingScreen, Way } from "../../backend/protocol";
import { goalOf } from "../../games/gofish/levels";
import { writtenSum } from "../../games/gofish/terms";
import { nameAt } from "../../games/shared/players";
import { wordIn } from "../../games/trading/cards";
import { t } from "../../messages";
import { Fitted, TeamResults } from "../../ui/boards";
import { keyed } from "../../ui/Hand";
import { Animal, Ornament, Picture } from "../../ui/Picture";
import { isOffline } from "./stage";
import { nameOf } from "./Waiting";

const BEST_SHOWN = 6;

export function Tables({ view }: { view: LeadView }) {
  const { game } = view.setup;
  return (
    <Fitted class="table-plan">
      <ul>
        {view.tables.map(({ table, pupils, rules, stage, stuck }) => (
          <li key={table} class={stuck ? "stuck" : undefined}>
            <h2>
              {t.classroom.pupil.table(table)} {stage === "over" && <Ornament name="glowing-star" alt={t.done} />}
              {stuck && <Ornament name="raised-hand" alt={t.classroom.console.stuck([table])} />}
            </h2>
            {view.pupils
              .filter(({ number }) => pupils.includes(number))
              .map((pupil) => (
                <span key={pupil.number} class={isOffline(pupil) ? "away" : undefined}>
                  <Animal animal={pupil.player.animal} alt={nameOf(pupil.player)} />
                </span>
              ))}
            {game.kind === "go-fish" && <small>{goalOf(rules ?? game)}</small>}
          </li>
        ))}
      </ul>
    </Fitted>
  );
}

export function Ways({ ways }: { ways: Way[] }) {
  const text = t.classroom.results;
  const total = ({ terms }: Way) => terms.reduce((sum, term) => sum + term, 0);
  const targets = Array.from(new Set(ways.map(total)));
  return (
    <Fitted class="ways-found">
      {targets.length === 0 && <h2>{text.noWays}</h2>}
      {targets.map((target) => {
        const found = ways.filter((way) => total(way) === target);
        return (
          <section key={target}>
            <h2>{text.ways(found.length, target)}</h2>
            <ul>
              {found.map(({ terms, times }) => (
                <li key={terms.join()}>
                  {writtenSum(terms)}
                  <small>{text.times(times)}</small>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </Fitted>
  );
}

/** Teams, and the best few hands. Nobody is shown at the bottom of a list. */
export function MarketResults({ view, market }: { view: LeadView; market: TradingScreen }) {
  const text = t.classroom.results;
  const seats = view.market?.seats ?? [];
  const tallies = (market.results?.tallies ?? []).map((tally, seat) => ({ ...tally, seat }));
  const best = tallies.sort((a, b) => b.score - a.score);
  const shown = best.slice(0, Math.max(BEST_SHOWN, Math.min(2 * BEST_SHOWN, market.results?.winners.length ?? 0)));
  const leading = view.pupils.filter(({ removed }) => !removed).sort((a, b) => b.total - a.total);
  const uneven = view.teams.some((team) => team.uneven);
  return (
    <div class="market-results">
      {view.teams.length > 0 && (
        <TeamResults
          standings={view.teams.map(({ rounds, total, average, place }, team) => ({
            team,
            scores: rounds,
            total,
            average: uneven ? average : null,
            place,
          }))}
        />
      )}
      <Fitted class="best-hands">
        <h2>{text.bestHands}</h2>
        <ol>
          {shown.map(({ seat, cards, score }) => (
            <li key={seat}>
              <Animal animal={seats[seat]?.animal ?? ""} />
              <bdi>{nameAt(seats, seat)}</bdi>
              <span lang="en">
                {keyed(cards).map(({ key, card }) => {
                  const { picture } = wordIn(market, card);
                  return picture ? <Picture key={key} name={picture} alt={card} /> : <small key={key}>{card}</small>;
                })}
              </span>
              <b>{score}</b>
              {market.results?.winners.includes(seat) && <Ornament name="crown" alt={t.winner} class="crowned" />}
            </li>
          ))}
        </ol>
      </Fitted>
      {view.rounds > 1 && view.teams.length === 0 && (
        <Fitted class="best-hands">
          <h2>{text.totals(view.rounds)}</h2>
          <ol>
            {leading.slice(0, BEST_SHOWN).map(({ number, player, total }) => (
              <li key={number}>
                <Animal animal={player.animal} />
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
