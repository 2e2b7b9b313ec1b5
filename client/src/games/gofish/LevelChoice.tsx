/** Choosing a level from the path, or house rules, to play with or to print. */
import { useState } from "preact/hooks";
import { explain, t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Option } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Icon, Ornament } from "../../ui/Picture";
import { Example } from "./cards";
import { HouseRulesEditor } from "./HouseRules";
import { EXAMPLES, goalOf, levelOf, lowestOf, ownRules, type Rules, rulesOf, skillOf, spelled } from "./levels";
import { Path } from "./path/Path";
import { nameIn, preferName, useHouseRules } from "./useHouseRules";
import dialogStyles from "../../ui/Dialog.module.css";
import formStyles from "../../ui/forms.module.css";
import textStyles from "../../ui/text.module.css";
import faceStyles from "./cards.module.css";
import styles from "./LevelChoice.module.css";

interface Props {
  value: Rules;
  onChange: (rules: Rules) => void;
}

/** One button, which says what is chosen and opens the path; or the path itself, if `unfolded`. */
export function LevelChoice({ value, onChange, unfolded }: Props & { unfolded?: boolean }) {
  const [page, setPage] = useState<"path" | "own" | null>(null);
  const house = useHouseRules(unfolded || page !== null || !!value.deck);
  const close = () => setPage(null);
  const name = nameIn(house.kept, value);
  const level = name ? undefined : levelOf(value);

  function choose(rules: Rules, kept?: string) {
    if (kept) preferName(kept);
    onChange(rules);
    close();
  }

  const own = (rules: Rules, kept?: string) => (
    <Option key={kept} class={styles.rung} chosen={!level && kept === name} onClick={() => choose(rules, kept)}>
      <About rules={rules} name={kept} />
    </Option>
  );
  const owns = [...house.kept.map((kept) => own(ownRules(kept), kept.name)), ...(name || level ? [] : [own(value)])];

  const path = (
    <>
      {owns.length > 0 && <div class={classes(styles.kept, unfolded && styles.unfolded)}>{owns}</div>}
      <Path detailed value={level?.name} onChange={(chosen) => choose(rulesOf(chosen))} />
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
        path
      ) : (
        <button
          type="button"
          class={classes(formStyles.option, styles.rung)}
          aria-haspopup="dialog"
          onClick={() => setPage("path")}
        >
          <span class={textStyles.screenReaderOnly}>{t("gofish.levels.all")}</span>
          <About rules={value} name={name} />
          <Ornament name="ladder" />
        </button>
      )}
      {page === "path" && (
        <Dialog title={t("gofish.levels.all")} onClose={close}>
          {path}
        </Dialog>
      )}
      {page === "own" && (
        <Dialog title={t("gofish.house.title")} onClose={close}>
          <HouseRulesEditor
            from={value}
            name={name}
            house={house}
            onDone={(rules, kept) => choose(ownRules(rules), kept)}
            onDeleted={close}
          />
        </Dialog>
      )}
    </>
  );
}

function About({ rules, name }: { rules: Rules; name?: string }) {
  const level = name ? undefined : levelOf(rules);
  const { sums, deck, max_set } = spelled(rules);
  const cards = { lowest: lowestOf(rules), highest: deck.highest, copies: deck.copies };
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
