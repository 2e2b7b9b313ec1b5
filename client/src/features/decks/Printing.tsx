import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TradingKit } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { t } from "../../messages";
import { Choice } from "../../ui/controls";
import { download } from "../../ui/download";
import { Check, Panel, toggled, useJob, Warning } from "../../ui/Page";
import { Icon } from "../../ui/Picture";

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
  const sheets = useSheets();
  const { paper, ink } = sheets;
  const [backs, setBacks] = useState(false);
  const [wanted, setWanted] = useState(parts);
  const { busy, problem, run } = useJob();

  async function print() {
    download(
      await make({ paper, ink, backs, parts: parts.filter((part) => wanted.includes(part)) }),
      `${fileName}.pdf`,
    );
  }

  return (
    <Panel title={text.title}>
      <SheetChoices {...sheets} />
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
        <button
          type="button"
          class="button primary"
          disabled={!ready || wanted.length === 0}
          onClick={() => run(print)}
        >
          <Icon name="print" />
          {busy ? t.teacher.working : text.download}
        </button>
      </div>
    </Panel>
  );
}

export function useSheets() {
  const [paper, setPaper] = useState(PAPERS.find((each) => each === recall("paper")) ?? "a4");
  const [ink, setInk] = useState<Sheets["ink"]>("color");
  function choosePaper(chosen: Sheets["paper"]) {
    remember("paper", chosen);
    setPaper(chosen);
  }
  return { paper, ink, choosePaper, setInk };
}

export function SheetChoices({ paper, ink, choosePaper, setInk }: ReturnType<typeof useSheets>) {
  const text = t.teacher.kit;
  return (
    <div class="side-by-side">
      <Choice
        label={text.paper}
        options={PAPERS}
        value={paper}
        onChange={choosePaper}
        show={(each) => text.papers[each]}
      />
      <Choice label={text.ink} options={INKS} value={ink} onChange={setInk} show={(each) => text.inks[each]} />
    </div>
  );
}
