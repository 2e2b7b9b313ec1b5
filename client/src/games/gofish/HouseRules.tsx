import { useState } from "preact/hooks";
import { LARGEST_MAX_SET, LIMITS, LONGEST_RULES_NAME, USUAL_MAX_SET } from "../../backend/protocol";
import { explain, t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Choice, HoldButton, Stepper } from "../../ui/controls";
import { Icon } from "../../ui/Picture";
import { ownRules, rulesOf, type Spelled, same, spelled } from "./levels";
import type { House } from "./useHouseRules";
import dialogStyles from "../../ui/Dialog.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./HouseRules.module.css";

const SUMS = Object.keys(USUAL_MAX_SET) as Spelled["sums"][];
const SIZES = Array.from({ length: LARGEST_MAX_SET - 1 }, (_, step) => step + 2);

/** A card above this could be in no set. */
const highestFor = ({ sums, target }: Spelled) =>
  sums === "two-digit" ? 9 : Math.min(sums === "add" ? target - 1 : Infinity, LIMITS.highest[1]);

interface Props {
  value: Spelled;
  house: House;
  onChange: (rules: Spelled) => void;
  onDone: () => void;
}

export function HouseRulesEditor({ value, house, onChange, onDone }: Props) {
  const [typed, setName] = useState("");
  const name = typed.trim().replace(/\s+/g, " ");

  function change(changes: Partial<Spelled>, highest = value.deck.highest) {
    const rules = { ...value, ...changes };
    onChange({ ...rules, deck: { ...rules.deck, highest: Math.min(highest, highestFor(rules)) } });
  }

  // The two-digit game has its own scale, so a target does not carry into it or out of it.
  function changeSums(sums: Spelled["sums"]) {
    if (sums === value.sums) return;
    if (![sums, value.sums].includes("two-digit")) return change({ sums, max_set: USUAL_MAX_SET[sums] });
    onChange(spelled(rulesOf(sums === "add" ? "standard" : sums)));
  }

  async function finish(event: Event) {
    event.preventDefault();
    if (!name || (await house.keep({ name, ...value }))) onDone();
  }

  return (
    <form class={styles.houseRules} onSubmit={finish}>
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
        onChange={(target) => change({ target }, value.sums === "add" ? target - 1 : undefined)}
      />
      <Stepper
        label={t("gofish.house.highest")}
        value={value.deck.highest}
        limits={[LIMITS.highest[0], highestFor(value)]}
        onChange={(highest) => change({}, highest)}
      />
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
      <label class={styles.typed}>
        {t("gofish.house.name")}
        <input value={typed} maxLength={LONGEST_RULES_NAME} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      {house.kept
        .filter((kept) => same(ownRules(kept), ownRules(value)))
        .map((kept) => (
          <HoldButton
            key={kept.name}
            label={t("gofish.house.forget", { name: kept.name })}
            onHeld={() => house.forget(kept.name).then((gone) => gone && onDone())}
            class={styles.hold}
          />
        ))}
      <div class={dialogStyles.dialogFoot}>
        {house.problem && (
          <p class={classes(textStyles.warning, dialogStyles.warning)} role="alert">
            {explain(house.problem)}
          </p>
        )}
        <Button type="submit" primary wide>
          <Icon name={name ? "save" : "check"} />
          {name
            ? house.kept.some((kept) => kept.name === name)
              ? t("gofish.house.replace")
              : t("gofish.house.keep")
            : t("common.done")}
        </Button>
      </div>
    </form>
  );
}
