import type { TradingForecast } from "../../backend/protocol";
import { language, t } from "../../messages";
import { percent, spread } from "../shared/figures";
import type { Trial } from "../shared/game";

export const trial: Trial<TradingForecast> = {
  figuresOf(forecast) {
    return [
      [
        t("lab.trading.lively"),
        forecast.still_lively
          ? t("lab.trading.atLeast", { minutes: forecast.lively_minutes })
          : `${forecast.lively_minutes}`,
      ],
      [
        t("lab.trading.swaps"),
        forecast.swaps.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
      ],
      [t("lab.trading.idle"), percent(forecast.idle)],
      [t("lab.trading.bonus"), percent(forecast.bonus)],
      [t("lab.trading.scores"), spread(forecast.scores)],
      [t("lab.trading.winner"), spread(forecast.winner)],
    ];
  },
  basisOf: (forecast) => t("lab.trading.basis", { count: forecast.games, seconds: forecast.seconds_a_round }),
  histogramTitle: () => t("lab.trading.bars"),
};
