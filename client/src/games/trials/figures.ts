/** A forecast in the reader's language. */

import type { GoFishForecast, Spread, TradingForecast } from "../../backend/protocol";
import { language, t } from "../../messages";

export type Forecast = GoFishForecast | TradingForecast;

export const percent = (share: number) => share.toLocaleString(language, { style: "percent" });
/** Word joiners keep it on one line. */
export const span = (low: number, high: number) => (low === high ? `${low}` : [low, t.lab.dash, high].join("\u2060"));

const spread = ({ low, middle, high }: Spread) => (low === high ? `${middle}` : `${middle} (${span(low, high)})`);

export function figuresOf(forecast: Forecast): Array<[label: string, figure: string]> {
  if (forecast.kind === "go-fish") {
    const text = t.lab.goFish;
    return (["minutes", "asks", "catches", "scores", "gap"] as const).map((key) => [text[key], spread(forecast[key])]);
  }
  const text = t.lab.trading;
  return [
    [text.lively, forecast.still_lively ? text.atLeast(forecast.lively_minutes) : `${forecast.lively_minutes}`],
    [text.swaps, forecast.swaps.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 })],
    [text.idle, percent(forecast.idle)],
    [text.bonus, percent(forecast.bonus)],
    [text.scores, spread(forecast.scores)],
    [text.winner, spread(forecast.winner)],
  ];
}

/** What the figures rest on. */
export function basisOf(forecast: Forecast): string {
  if (forecast.kind === "trading") return t.lab.trading.basis(forecast.games, forecast.seconds_a_round);
  const basis = t.lab.goFish.basis(forecast.games, forecast.seconds_a_move);
  return forecast.unfinished ? `${basis} ${t.lab.goFish.unfinished(forecast.unfinished)}` : basis;
}
