import type { PlanView } from "../../backend/protocol";
import { USUAL_COPIES, USUAL_TRADING } from "../../backend/protocol";
import { ToLessonButton } from "../../games/shared/ToLessonButton";
import { t } from "../../messages";
import { Icon } from "../../ui/Picture";

/** From a kit's plan to a lesson with the cards that it prints. */
export function TeachButton({ plan, pupils, hand }: { plan: PlanView; pupils: number; hand: number }) {
  const words = plan.words.map(({ word }) => word);
  const teams = Math.min(6, Math.floor(pupils / 4));
  // With a number of copies, the stacks stay as they were printed.
  const setup = { ...USUAL_TRADING, copies: USUAL_COPIES, teams, hand, words, multipliers: plan.multipliers };
  return (
    <ToLessonButton setup={setup} pupils={pupils}>
      <Icon name="screen" />
      {t("paper.withTheseCards")}
    </ToLessonButton>
  );
}
