import type { PlanView } from "../../backend/protocol";
import { SwitchButton } from "../../games/shared/ToLessonButton";
import { USUAL_SETUP } from "../../games/trading/usual";
import { t } from "../../messages";
import { Icon } from "../../ui/Picture";

/** From a kit's plan to a lesson with the cards that it prints. */
export function TeachButton({ plan, pupils, hand }: { plan: PlanView; pupils: number; hand: number }) {
  const words = plan.words.map(({ word }) => word);
  const teams = Math.min(6, Math.floor(pupils / 4));
  const setup = { ...USUAL_SETUP, minutes: 5, teams, hand, words, multipliers: plan.multipliers };
  return (
    <SwitchButton setup={setup} pupils={pupils}>
      <Icon name="screen" />
      {t.paper.withTheseCards}
    </SwitchButton>
  );
}
