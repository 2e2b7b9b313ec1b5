import { useState } from "preact/hooks";
import { backend } from "../../../backend";
import { HAND_SIZES, LIMITS, PAPER_LIMITS, USUAL_COPIES } from "../../../backend/protocol";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { Check } from "../../../ui/Check";
import { Choice, Stepper } from "../../../ui/controls";
import { HintChoice } from "../lists/HintChoice";
import type { Props } from "./Cards";
import { MOST_COPIES, OwnBox } from "./OwnBox";
import pageStyles from "../../../ui/Page.module.css";
import planningStyles from "../../shared/planning.module.css";

const [SMALLEST_HAND, ...USUAL_HANDS] = HAND_SIZES;
const PROCEDURES = ["shuffle", "strips"] as const;

export function TradingSettingsForm(props: Props) {
  const { view, game, plan, edit, editGame } = props;
  const { rounds, minutes, teams, traders } = view.settings;
  const [boxing, setBoxing] = useState(false);
  const multipliers = Object.entries(plan.rules.multipliers).map(
    ([alike, factor]) => game.multipliers.find((each) => each.alike === +alike) ?? { alike: +alike, factor },
  );
  const setFactor = (alike: number, factor: number) =>
    editGame({ multipliers: [...game.multipliers.filter((each) => each.alike !== alike), { alike, factor }] });

  return (
    <>
      <Stepper
        label={t("planning.settings.rounds")}
        value={rounds}
        limits={PAPER_LIMITS.rounds}
        onChange={(rounds) => edit({ rounds })}
      />
      <Stepper
        label={t("planning.settings.minutes")}
        value={minutes}
        limits={PAPER_LIMITS.minutes}
        onChange={(minutes) => edit({ minutes })}
      />
      <Stepper
        label={t("planning.settings.teams")}
        value={teams}
        limits={PAPER_LIMITS.teams}
        onChange={(teams) => edit({ teams })}
      />
      <Choice
        label={t("planning.settings.hand")}
        options={game.hand === SMALLEST_HAND ? HAND_SIZES : USUAL_HANDS}
        value={game.hand}
        onChange={(hand) => editGame({ hand })}
      />
      {multipliers.map(({ alike, factor }) => (
        <Stepper
          key={alike}
          label={t("planning.settings.multiplier", { alike })}
          value={factor}
          limits={[1, 999]}
          onChange={(chosen) => setFactor(alike, chosen)}
        />
      ))}
      <div>
        <Choice
          label={t("planning.settings.procedure")}
          options={PROCEDURES}
          value={game.procedure}
          onChange={(procedure) => editGame({ procedure })}
          show={(each) => t(`planning.settings.procedures.${each}.name`)}
        />
        <small>{t(`planning.settings.procedures.${game.procedure}.about`)}</small>
      </div>
      {!game.words && <HintChoice value={game.hints ?? ""} onChange={(hints) => editGame({ hints: hints || null })} />}
      {!view.printed && (
        <Check
          label={t("planning.settings.ownCopies")}
          checked={game.copies !== null}
          onChange={(on) => editGame({ copies: on ? (plan.box[0]?.copies ?? USUAL_COPIES) : null })}
        />
      )}
      {!view.printed && game.copies !== null && (
        <Stepper
          label={t("planning.settings.copies")}
          value={game.copies}
          limits={[1, MOST_COPIES]}
          onChange={(copies) => editGame({ copies })}
        />
      )}
      <div class={pageStyles.actions}>
        <Button onClick={() => setBoxing(true)}>{t(view.printed ? "planning.box.correct" : "planning.box.own")}</Button>
      </div>
      <details>
        <summary>{t("planning.settings.rare")}</summary>
        <div class={planningStyles.fields}>
          <Check
            label={t("planning.settings.handsOfThree")}
            checked={game.hand === SMALLEST_HAND}
            onChange={(on) => editGame({ hand: on ? SMALLEST_HAND : USUAL_HANDS[0] })}
          />
          {backend.abilities.classes && (
            <>
              <Check
                label={t("planning.settings.coach")}
                checked={game.coach}
                onChange={(coach) => editGame({ coach })}
              />
              <Stepper
                label={t("planning.settings.traders")}
                value={traders}
                limits={LIMITS.traders}
                onChange={(traders) => edit({ traders })}
              />
            </>
          )}
        </div>
      </details>
      {boxing && <OwnBox {...props} onClose={() => setBoxing(false)} />}
    </>
  );
}
