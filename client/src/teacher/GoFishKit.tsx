import { useState } from "preact/hooks";
import { DeckChoices, LevelChoice, levelOf, rulesOf } from "../gofish/choices";
import { goal, PAIRS } from "../gofish/levels";
import { t } from "../locales";
import type { Desk } from "../net/desk";
import { Printing } from "./Printing";
import { Page, Panel, SHELF } from "./parts";

export function GoFishKitPage({ desk }: { desk: Desk }) {
  const [rules, setRules] = useState(rulesOf(PAIRS));
  const level = levelOf(rules);
  const { pairsOnly, ...own } = rules;
  const deck = level ? { target: null, highest: null, copies: null } : own;
  const maxSet = pairsOnly ? 2 : null;

  return (
    <Page title={t.teacher.shelf.goFish} back={SHELF}>
      <div class="two-columns">
        <div>
          <Panel title={t.teacher.kit.deck}>
            <LevelChoice rules={rules} onChange={setRules} />
            <DeckChoices rules={rules} onChange={setRules} />
          </Panel>
        </div>
        <div>
          <Printing
            parts={["cards", "rules", "sums"]}
            fileName={goal(rules.target, maxSet)}
            make={(choices) =>
              desk.goFishKit({ ...choices, ...deck, preset: (level ?? PAIRS).preset, max_set: maxSet })
            }
          />
        </div>
      </div>
    </Page>
  );
}
