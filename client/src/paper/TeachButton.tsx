import { t } from "../locales";
import type { PlanView } from "../net/protocol";
import { useJob, Warning } from "../teacher/parts";
import { USUAL_SETUP } from "../trading/usual";
import { Icon } from "../ui/Picture";
import { switchToPaper } from "./addresses";

/** From a kit's plan to a lesson with the cards that it prints. */
export function TeachButton({ plan, pupils, hand }: { plan: PlanView; pupils: number; hand: number }) {
  const { run, problem } = useJob();
  const words = plan.words.map(({ word }) => word);
  const teams = Math.min(6, Math.floor(pupils / 4));
  const setup = { ...USUAL_SETUP, minutes: 5, teams, hand, words, multipliers: plan.multipliers };
  return (
    <>
      <button type="button" class="button" onClick={() => run(() => switchToPaper(setup, pupils))}>
        <Icon name="screen" />
        {t.paper.withTheseCards}
      </button>
      <Warning problem={problem} />
    </>
  );
}
