import { t } from "../../messages";
import { RuleList } from "../shared/RuleList";

export function TradingRules() {
  return <RuleList steps={t.trading.rules} pictures={["speech-balloon", "thumbs-up", "glowing-star", "bell"]} />;
}
