import type { GoFishForecast } from "../../backend/protocol";
import { t } from "../../messages";
import { spread } from "../shared/figures";
import type { Trial } from "../shared/game";

export const trial: Trial<GoFishForecast> = {
  figuresOf: (forecast) =>
    (["minutes", "asks", "catches", "scores", "gap"] as const).map((key) => [
      t(`lab.gofish.${key}`),
      spread(forecast[key]),
    ]),
  basisOf(forecast) {
    const basis = t("lab.gofish.basis", { count: forecast.games, seconds: forecast.seconds_a_move });
    return forecast.unfinished ? `${basis} ${t("lab.gofish.unfinished", { count: forecast.unfinished })}` : basis;
  },
  histogramTitle: () => t("lab.gofish.bars"),
};
