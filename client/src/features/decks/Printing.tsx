import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TradingKit } from "../../backend/protocol";
import { useSiteStatus } from "../../backend/site";
import type { KeysUnder } from "../../messages";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Check, toggled } from "../../ui/Check";
import { Choice } from "../../ui/controls";
import { download } from "../../ui/download";
import { Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { useRemembered } from "../../ui/useRemembered";
import { Warning } from "../../ui/Warning";
import formStyles from "../../ui/forms.module.css";
import pageStyles from "../../ui/Page.module.css";
import styles from "./Printing.module.css";

const PAPERS = ["a4", "letter"] as const;
const INKS = ["color", "line"] as const;

type Sheets = Pick<TradingKit, "paper" | "ink" | "backs">;

type KitPart = KeysUnder<"teacher.kit.part">;

interface Props<Part> {
  parts: Part[];
  fileName: string;
  ready?: boolean;
  make: (choices: Sheets & { parts: Part[] }) => Promise<Blob>;
  /** Options that only this kit has. */
  children?: ComponentChildren;
}

export function Printing<Part extends KitPart>({ parts, fileName, ready = true, make, children }: Props<Part>) {
  const [paper, setPaper] = useRemembered<Sheets["paper"]>("paper", "a4", (kept) =>
    PAPERS.find((each) => each === kept),
  );
  const [ink, setInk] = useState<Sheets["ink"]>("color");
  const [backs, setBacks] = useState(false);
  const [wanted, setWanted] = useState(parts);
  const { busy, problem, run } = useJob();
  const { printer } = useSiteStatus();
  const label = problem?.reason === "printer-not-loaded" ? t("site.tryAgain") : t("teacher.kit.download");

  async function print() {
    download(
      await make({ paper, ink, backs, parts: parts.filter((part) => wanted.includes(part)) }),
      `${fileName}.pdf`,
    );
  }

  return (
    <Panel title={t("teacher.kit.title")}>
      <div class={formStyles.sideBySide}>
        <Choice
          label={t("teacher.kit.paper")}
          options={PAPERS}
          value={paper}
          onChange={setPaper}
          show={(each) => t(`teacher.kit.papers.${each}`)}
        />
        <Choice
          label={t("teacher.kit.ink")}
          options={INKS}
          value={ink}
          onChange={setInk}
          show={(each) => t(`teacher.kit.inks.${each}`)}
        />
      </div>
      <fieldset class={formStyles.field}>
        <legend>{t("teacher.kit.parts")}</legend>
        {parts.map((part) => (
          <Check
            key={part}
            label={t(`teacher.kit.part.${part as KitPart}`)}
            checked={wanted.includes(part)}
            onChange={(on) => setWanted(toggled(wanted, part, on))}
          />
        ))}
        {children}
        <Check label={t("teacher.kit.backs")} checked={backs} onChange={setBacks} />
      </fieldset>
      <div class={pageStyles.actionBar}>
        <Warning problem={problem} />
        {printer !== null && (
          <label class={styles.printerLoading}>
            {t("site.fetchingPrinter")}
            <progress value={printer} />
          </label>
        )}
        <Button primary disabled={!ready || wanted.length === 0} onClick={() => run(print)}>
          <Icon name="print" />
          {busy ? t("teacher.working") : label}
        </Button>
      </div>
    </Panel>
  );
}
