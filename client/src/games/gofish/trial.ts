import { backend } from "../../backend";
import type { GoFishForecast, GoFishSetup } from "../../backend/protocol";
import { t } from "../../messages";
import { spread } from "../shared/figures";
import type { Trial } from "../shared/game";

export const trial: Trial<GoFishSetup, GoFishForecast> = {
  run: (setup, pupils) => backend.call("try-go-fish", { setup, pupils }),
  figuresOf: (forecast) =>
    (["minutes", "asks", "catches", "scores", "gap"] as const).map((key) => [t.lab.goFish[key], spread(forecast[key])]),
  basisOf(forecast) {
    const basis = t.lab.goFish.basis(forecast.games, forecast.seconds_a_move);
    return forecast.unfinished ? `${basis} ${t.lab.goFish.unfinished(forecast.unfinished)}` : basis;
  },
  histogramTitle: () => t.lab.goFish.bars,
};
