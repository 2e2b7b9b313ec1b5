import type { DialogueLines, TradingScreen } from "../../backend/protocol";
import { t } from "../../messages";
import { RuleList } from "../shared/RuleList";
import { elided } from "./phrases";

export function TradingRules({ lines: { opener, request, give, keep, lack } }: { lines: DialogueLines }) {
  const asking = { request: elided(request) };
  return (
    <RuleList
      steps={[
        opener ? t("trading.rules.openAndAsk", { opener, ...asking }) : t("trading.rules.ask", asking),
        t("trading.rules.answer", { give: elided(give), keep: elided(keep), lack: elided(lack) }),
        t("trading.rules.points"),
        t("trading.rules.win"),
      ]}
      pictures={["speech-balloon", "thumbs-up", "glowing-star", "bell"]}
    />
  );
}

export const RulesInPlay = ({ screen }: { screen: TradingScreen }) => <TradingRules lines={screen.script.lines} />;
