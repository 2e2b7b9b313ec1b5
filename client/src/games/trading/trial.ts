import { backend } from "../../backend";
import type { TradingForecast, TradingSetup } from "../../backend/protocol";
import { language, t } from "../../messages";
import { percent, spread } from "../shared/figures";
import type { Trial } from "../shared/game";

export const trial: Trial<TradingSetup, TradingForecast> = {
  run: (setup, pupils) => backend.call("try-trading", { setup, pupils }),
  figuresOf(forecast) {
    const text = t.lab.trading;
    return [
      [text.lively, forecast.still_lively ? text.atLeast(forecast.lively_minutes) : `${forecast.lively_minutes}`],
      [text.swaps, forecast.swaps.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 })],
      [text.idle, percent(forecast.idle)],
      [text.bonus, percent(forecast.bonus)],
      [text.scores, spread(forecast.scores)],
      [text.winner, spread(forecast.winner)],
    ];
  },
  basisOf: (forecast) => t.lab.trading.basis(forecast.games, forecast.seconds_a_round),
  histogramTitle: () => t.lab.trading.bars,
};
