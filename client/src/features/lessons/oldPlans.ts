/** An earlier release kept each deck's plan in `localStorage`. */
import { backend } from "../../backend";
import { ProblemError, UNREACHABLE } from "../../backend/problems";
import type { DeckPlan } from "../../backend/protocol";
import { recall, rememberedNames } from "../../backend/remembered";

const PREFIX = "plan.";
const adopted = new Set<string>();

/** Makes each a lesson. Python does that once for a deck, however often it is asked. */
export async function adoptOldPlans(): Promise<void> {
  const hints = (recall("hints") || null) as DeckPlan["hints"];
  for (const name of rememberedNames().filter((each) => each.startsWith(PREFIX) && !adopted.has(each))) {
    const [deck, plan] = [name.slice(PREFIX.length), recall(name) as DeckPlan["plan"]];
    try {
      await backend.call("adopt-plan", { deck, plan, hints, ready_made: backend.abilities.savesInBrowser });
      adopted.add(name);
    } catch (error) {
      // A damaged plan must not keep the others out. All are tried again on the next visit.
      if (!(error instanceof ProblemError) || error.problem.code === UNREACHABLE.code) return;
    }
  }
}
