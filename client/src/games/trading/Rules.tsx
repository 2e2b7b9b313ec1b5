import { t } from "../../messages";
import { RuleList } from "../shared/RuleList";

export function TradingRules() {
  return (
    <RuleList
      steps={[t("trading.rules.ask"), t("trading.rules.answer"), t("trading.rules.points"), t("trading.rules.win")]}
      pictures={["speech-balloon", "thumbs-up", "glowing-star", "bell"]}
    />
  );
}
