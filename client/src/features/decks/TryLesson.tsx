/** "Try these rules" on the planner's page, which has a deck and a class but no clock. */

import { useState } from "preact/hooks";
import type { Lesson } from "../../backend/protocol";
import { LIMITS, type TradingSetup, USUAL_TRADING } from "../../backend/protocol";
import { TryRules } from "../../games/trials/TryRules";
import { t } from "../../messages";
import { Stepper } from "../../ui/controls";
import { Panel } from "../../ui/Page";

export function TryLesson({ lesson, ready }: { lesson: Lesson; ready: boolean }) {
  const [minutes, setMinutes] = useState(USUAL_TRADING.minutes);
  const { hand, copies, multipliers } = lesson;
  const words = lesson.even ? lesson.words.map((word) => ({ ...word, copies })) : lesson.words;
  const setup: TradingSetup = { ...USUAL_TRADING, minutes, hand, words, copies, multipliers };
  return (
    <Panel title={t("lab.title")}>
      <TryRules setup={setup} pupils={lesson.students} disabled={!ready}>
        <Stepper label={t("lab.trading.minutes")} value={minutes} limits={LIMITS.minutes} onChange={setMinutes} />
      </TryRules>
    </Panel>
  );
}
