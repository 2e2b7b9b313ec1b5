/** "Try these rules" on the planner's page, which has a deck and a class but no clock. */
import { useState } from "preact/hooks";
import { t } from "../locales";
import { type Deck, LIMITS, type TradingSetup } from "../net/protocol";
import { Panel } from "../teacher/parts";
import type { Settings } from "../teacher/usePlan";
import { evenStacks } from "../trading/decks";
import { Stepper } from "../ui/controls";
import { TryRules } from "./TryRules";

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
