import { useState } from "preact/hooks";
import { LARGEST_MAX_SET, LIMITS, LONGEST_RULES_NAME, USUAL_MAX_SET } from "../../backend/protocol";
import { explain, t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Choice, HoldButton, Stepper } from "../../ui/controls";
import { Icon } from "../../ui/Picture";
import { lowestOf, ownRules, type Rules, rulesOf, type Spelled, same, spelled } from "./levels";
import type { House } from "./useHouseRules";
import dialogStyles from "../../ui/Dialog.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./HouseRules.module.css";

const SUMS = Object.keys(USUAL_MAX_SET) as Spelled["sums"][];
const SIZES = Array.from({ length: LARGEST_MAX_SET - 1 }, (_, step) => step + 2);

const highestFor = ({ sums }: Spelled) => (sums === "two-digit" ? 9 : LIMITS.highest[1]);

/** House rules start at 1, so the cards below a level's lowest are given their partners. */
function draftOf(from: Rules): Spelled {
  const rules = spelled(from);
  return lowestOf(from) > 1 ? { ...rules, deck: { highest: rules.target - 1, copies: 2 } } : rules;
}

interface Props {
  from: Rules;
  /** That under which they are kept. */
  name?: string;
  house: House;
  onDone: (rules: Spelled, name?: string) => void;
  onDeleted: () => void;
}

/** Nothing changes outside until Done or Keep. */
export function HouseRulesEditor({ from, name: keptAs, house, onDone, onDeleted }: Props) {
  const [value, setValue] = useState(() => draftOf(from));
  const [typed, setName] = useState<string | null>(null);
  const name = (typed ?? keptAs ?? "").trim().replace(/\s+/g, " ");
  const namesake = house.kept.find((kept) => kept.name === name);
  const saving = !!name && !(namesake && same(ownRules(namesake), ownRules(value)));
  const change = (changes: Partial<Spelled>) => setValue({ ...value, ...changes });

  // The two-digit game has its own scale, so a target does not carry into it or out of it.
  function changeSums(sums: Spelled["sums"]) {
    if (sums === value.sums) return;
    if (![sums, value.sums].includes("two-digit")) return change({ sums, max_set: USUAL_MAX_SET[sums] });
    setValue(spelled(rulesOf(sums === "add" ? "standard" : sums)));
  }

  async function finish(event: Event) {
    event.preventDefault();
    if (!saving || (await house.keep({ name, ...value }))) onDone(value, name || undefined);
  }

  return (
    <form class={styles.houseRules} onSubmit={finish}>
      <label class={styles.typed}>
        {t("gofish.house.name")}
        <input
          value={typed ?? keptAs ?? ""}
          maxLength={LONGEST_RULES_NAME}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Choice
        label={t("gofish.house.sums")}
        options={SUMS}
        value={value.sums}
        onChange={changeSums}
        show={(sums) => t(`gofish.house.kinds.${sums}`)}
      />
      <Stepper
        label={t("gofish.house.target")}
        value={value.target}
        limits={LIMITS.target}
        onChange={(target) => change({ target })}
      />
      <Stepper
        label={t("gofish.house.highest")}
        value={value.deck.highest}
        limits={[LIMITS.highest[0], highestFor(value)]}
        onChange={(highest) => change({ deck: { ...value.deck, highest } })}
      />
      {value.sums === "add" && value.deck.highest >= value.target && (
        <small>{t("gofish.house.tooHigh", { target: value.target })}</small>
      )}
      <Stepper
        label={t("gofish.house.copies")}
        value={value.deck.copies}
        limits={LIMITS.copies}
        onChange={(copies) => change({ deck: { ...value.deck, copies } })}
      />
      <Choice<number | null>
        class={styles.setSizes}
        label={t("gofish.house.size")}
        options={value.sums === "add" ? [...SIZES, null] : SIZES}
        value={value.max_set}
        onChange={(size) => change({ max_set: size })}
        show={(size) => size ?? t("gofish.house.anySize")}
      />
      {keptAs && (
        <HoldButton
          label={t("gofish.house.forget", { name: keptAs })}
          onHeld={() => house.forget(keptAs).then((gone) => gone && onDeleted())}
          class={styles.hold}
        />
      )}
      <div class={dialogStyles.dialogFoot}>
        {house.problem && (
          <p class={classes(textStyles.warning, dialogStyles.warning)} role="alert">
            {explain(house.problem)}
          </p>
        )}
        <Button type="submit" primary wide>
          <Icon name={saving ? "save" : "check"} />
          {saving ? t(namesake ? "gofish.house.replace" : "gofish.house.keep") : t("common.done")}
        </Button>
      </div>
    </form>
  );
}
