import { t } from "../../messages";
import { RuleList } from "../shared/RuleList";

export function GoFishRules({ target, sums, together }: { target: number; sums?: string; together?: boolean }) {
  return (
    <RuleList
      steps={t.goFish.rules(target, sums, together)}
      pictures={["speech-balloon", "fishing-pole", "glowing-star", "crown"]}
    />
  );
}
