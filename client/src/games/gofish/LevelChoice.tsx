/** Choosing a level from the ladder, or house rules, to play with or to print. */
import { useState } from "preact/hooks";
import { LEVELS } from "../../backend/protocol";
import { explain, t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Option } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Icon, Ornament } from "../../ui/Picture";
import { Example } from "./cards";
import { HouseRulesEditor } from "./HouseRules";
import { EXAMPLES, goalOf, levelOf, ownRules, type Rules, rulesOf, same, skillOf, spelled } from "./levels";
import { useHouseRules } from "./useHouseRules";
import dialogStyles from "../../ui/Dialog.module.css";
import formStyles from "../../ui/forms.module.css";
import textStyles from "../../ui/text.module.css";
import faceStyles from "./cards.module.css";
import styles from "./LevelChoice.module.css";

interface Props {
  value: Rules;
  onChange: (rules: Rules) => void;
}

/** One button, which says what is chosen and opens the ladder; or the ladder itself, if `unfolded`. */
export function LevelChoice({ value, onChange, unfolded }: Props & { unfolded?: boolean }) {
  const [page, setPage] = useState<"ladder" | "own" | null>(null);
  const house = useHouseRules(unfolded || page !== null);
  const close = () => setPage(null);
  const name = levelOf(value) ? undefined : house.kept.find((kept) => same(ownRules(kept), value))?.name;

  const rung = (rules: Rules, title?: string) => (
    <Option
      class={styles.rung}
      chosen={same(rules, value)}
      onClick={() => {
        onChange(rules);
        close();
      }}
    >
      <About rules={rules} name={title} />
    </Option>
  );

  const ladder = (
    <>
      {" "}
      <ul class={classes(styles.ladder, unfolded && styles.unfolded)}>
        {house.kept.map((kept) => (
          <li key={`kept ${kept.name}`}>{rung(ownRules(kept), kept.name)}</li>
        ))}
        {unfolded && !name && !levelOf(value) && <li>{rung(value)}</li>}
        {LEVELS.map((level) => (
          <li key={level.name}>{rung(rulesOf(level.name))}</li>
        ))}
      </ul>
      <div class={classes(!unfolded && dialogStyles.dialogFoot)}>
        {house.problem && (
          <p class={classes(textStyles.warning, dialogStyles.warning)} role="alert">
            {explain(house.problem)}
          </p>
        )}
        <Button wide quiet onClick={() => setPage("own")}>
          <Icon name="sliders" />
          {t("gofish.house.title")}
        </Button>
      </div>
    </>
  );

  return (
    <>
      {unfolded ? (
        ladder
      ) : (
        <button
          type="button"
          class={classes(formStyles.option, styles.rung)}
          aria-haspopup="dialog"
          onClick={() => setPage("ladder")}
        >
          <span class={textStyles.screenReaderOnly}>{t("gofish.levels.all")}</span>
          <About rules={value} name={name} />
          <Ornament name="ladder" />
        </button>
      )}
      {page === "ladder" && (
        <Dialog title={t("gofish.levels.all")} onClose={close}>
          {ladder}
        </Dialog>
      )}
      {page === "own" && (
        <Dialog title={t("gofish.house.title")} onClose={close}>
          <HouseRulesEditor
            value={spelled(value)}
            house={house}
            onChange={(changed) => onChange(ownRules(changed))}
            onDone={close}
          />
        </Dialog>
      )}
    </>
  );
}

function About({ rules, name }: { rules: Rules; name?: string }) {
  const level = name ? undefined : levelOf(rules);
  const { sums, deck, max_set } = spelled(rules);
  const cards = { lowest: sums === "two-digit" ? 0 : 1, highest: deck.highest, copies: deck.copies };
  return (
    <>
      {level ? (
        <Example terms={EXAMPLES[level.name]} sums={sums} class={styles.example} />
      ) : (
        <Ornament name="house" class={classes(faceStyles.example, styles.example)} />
      )}
      <span class={styles.about}>
        {name ?? goalOf(rules)}
        <small>{level ? skillOf(level) : name ? goalOf(rules) : t("gofish.house.title")}</small>
        <small>
          {level
            ? t("gofish.levels.standards", { codes: level.standards })
            : max_set
              ? t("gofish.house.aboutWithSize", { ...cards, size: max_set })
              : t("gofish.house.about", cards)}
        </small>
      </span>
    </>
  );
}
