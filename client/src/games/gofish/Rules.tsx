import { type KeysUnder, t } from "../../messages";
import { RuleList } from "../shared/RuleList";

export function GoFishRules({ target, sums = "add", together }: { target: number; sums?: string; together?: boolean }) {
  return (
    <RuleList
      steps={[
        t("gofish.rules.ask", { target }),
        t("gofish.rules.fish"),
        t(`gofish.rules.lay.${sums as KeysUnder<"gofish.rules.lay">}`, { target }),
        t(together ? "gofish.rules.together" : "gofish.rules.win"),
      ]}
      pictures={["speech-balloon", "fishing-pole", "glowing-star", "crown"]}
    />
  );
}
