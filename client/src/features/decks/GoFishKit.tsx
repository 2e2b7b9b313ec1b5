import { useState } from "preact/hooks";
import { serverless } from "../../app/site";
import type { Desk } from "../../backend/desk";
import { LevelChoice } from "../../games/gofish/LevelChoice";
import { goalOf, levelOf, USUAL_RULES } from "../../games/gofish/levels";
import { t } from "../../messages";
import { Page, Panel, SHELF } from "../../ui/Page";
import { Printing } from "./Printing";
import { ReadyMadeKit } from "./ReadyMadeKit";

export function GoFishKitPage({ desk }: { desk: Desk }) {
  const [rules, setRules] = useState(USUAL_RULES);
  const { deck, ...rest } = rules;
  const kit = { ...rest, highest: deck?.highest ?? null, copies: deck?.copies ?? null };
  const level = levelOf(rules);

  return (
    <Page title={t.teacher.shelf.goFish} back={SHELF}>
      <div class="two-columns">
        <div>
          <Panel title={t.teacher.kit.deck}>
            <LevelChoice value={rules} onChange={setRules} unfolded />
          </Panel>
        </div>
        <div>
          {serverless ? (
            <ReadyMadeKit kit={level ? `go-fish-${level.name}` : null} fileName={goalOf(rules)} />
          ) : (
            <Printing
              parts={["cards", "rules", "sums"]}
              fileName={goalOf(rules)}
              make={(choices) => desk.goFishKit({ ...choices, ...kit })}
            />
          )}
        </div>
      </div>
    </Page>
  );
}
