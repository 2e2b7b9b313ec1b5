/** "Try these rules" on the planner's page, which has a deck and a class but no clock. */
import { useState } from "preact/hooks";
import { type Deck, LIMITS, type TradingSetup } from "../../backend/protocol";
import { evenStacks } from "../../games/trading/decks";
import { TryRules } from "../../games/trials/TryRules";
import { t } from "../../messages";
import { Stepper } from "../../ui/controls";
import { Panel } from "../../ui/Page";
import type { Settings } from "./usePlan";

export function TryLesson({
  deck,
  lesson,
  ready,
}: {
  deck: Deck;
  lesson: Settings & { copies: number };
  ready: boolean;
}) {
  const [minutes, setMinutes] = useState(5);
  const setup: TradingSetup = {
    kind: "trading",
    players: [],
    minutes,
    hand: lesson.hand,
    teams: 0,
    pack: "food",
    words: lesson.even ? evenStacks(deck.words) : deck.words,
    copies: lesson.copies,
    multipliers: lesson.multipliers,
    coach: false,
    group: null,
  };
  return (
    <Panel title={t.lab.title}>
      <TryRules setup={setup} pupils={lesson.students} disabled={!ready}>
        <Stepper label={t.lab.trading.minutes} value={minutes} limits={LIMITS.minutes} onChange={setMinutes} />
      </TryRules>
    </Panel>
  );
}
