import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { goalOf, LevelChoice, USUAL_RULES } from "../../games/gofish";
import { t } from "../../messages";
import { SHELF } from "../../ui/addresses";
import { Page, Panel } from "../../ui/Page";
import { Printing } from "./Printing";
import pageStyles from "../../ui/Page.module.css";

export function GoFishKitPage() {
  const [rules, setRules] = useState(USUAL_RULES);
  const { deck, ...rest } = rules;
  const kit = { ...rest, highest: deck?.highest ?? null, copies: deck?.copies ?? null };

  return (
    <Page title={t("teacher.deckList.goFish")} back={SHELF}>
      <div class={pageStyles.twoColumns}>
        <div>
          <Panel title={t("teacher.kit.deck")}>
            <LevelChoice value={rules} onChange={setRules} unfolded />
          </Panel>
        </div>
        <div>
          <Printing
            parts={["cards", "rules", "sums"]}
            fileName={goalOf(rules)}
            make={(choices) => backend.goFishKit({ ...choices, ...kit })}
          />
        </div>
      </div>
    </Page>
  );
}
