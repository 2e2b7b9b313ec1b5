import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TradingKit } from "../../backend/protocol";
import { useSiteStatus } from "../../backend/site";
import { t } from "../../messages";
import { Check, toggled } from "../../ui/Check";
import { Choice } from "../../ui/controls";
import { download } from "../../ui/download";
import { Panel } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { useJob } from "../../ui/useJob";
import { useRemembered } from "../../ui/useRemembered";
import { Warning } from "../../ui/Warning";

const PAPERS = ["a4", "letter"] as const;
const INKS = ["color", "line"] as const;

type Sheets = Pick<TradingKit, "paper" | "ink" | "backs">;

interface Props<Part> {
  parts: Part[];
  fileName: string;
  ready?: boolean;
  make: (choices: Sheets & { parts: Part[] }) => Promise<Blob>;
  /** Options that only this kit has. */
  children?: ComponentChildren;
}

export function Printing<Part extends keyof typeof t.teacher.kit.part>({
  parts,
  fileName,
  ready = true,
  make,
  children,
}: Props<Part>) {
  const text = t.teacher.kit;
  const [paper, setPaper] = useRemembered<Sheets["paper"]>("paper", "a4", (kept) =>
    PAPERS.find((each) => each === kept),
  );
  const [ink, setInk] = useState<Sheets["ink"]>("color");
  const [backs, setBacks] = useState(false);
  const [wanted, setWanted] = useState(parts);
  const { busy, problem, run } = useJob();
  const { printer } = useSiteStatus();
  const label = problem?.reason === "printer-not-loaded" ? t.site.tryAgain : text.download;

  async function print() {
    download(
      await make({ paper, ink, backs, parts: parts.filter((part) => wanted.includes(part)) }),
      `${fileName}.pdf`,
    );
  }

  return (
    <Panel title={text.title}>
      <div class="side-by-side">
        <Choice
          label={text.paper}
          options={PAPERS}
          value={paper}
          onChange={setPaper}
          show={(each) => text.papers[each]}
        />
        <Choice label={text.ink} options={INKS} value={ink} onChange={setInk} show={(each) => text.inks[each]} />
      </div>
      <fieldset class="field">
        <legend>{text.parts}</legend>
        {parts.map((part) => (
          <Check
            key={part}
            label={text.part[part]}
            checked={wanted.includes(part)}
            onChange={(on) => setWanted(toggled(wanted, part, on))}
          />
        ))}
        {children}
        <Check label={text.backs} checked={backs} onChange={setBacks} />
      </fieldset>
      <div class="action-bar">
        <Warning problem={problem} />
        {printer !== null && (
          <label class="printer-loading">
            {t.site.fetchingPrinter}
            <progress value={printer} />
          </label>
        )}
        <button
          type="button"
          class="button primary"
          disabled={!ready || wanted.length === 0}
          onClick={() => run(print)}
        >
          <Icon name="print" />
          {busy ? t.teacher.working : label}
        </button>
      </div>
    </Panel>
  );
}
