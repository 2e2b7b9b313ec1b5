import type { ComponentChildren } from "preact";
import { type Deck, READY_MADE } from "../../backend/protocol";
import { trouble } from "../../backend/site/python";
import { titleOf } from "../../games/trading/decks";
import { t } from "../../messages";
import { download } from "../../ui/download";
import { Panel, useJob, Warning } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { NeedsServer } from "../classroom/NeedsServer";
import { SheetChoices, useSheets } from "./Printing";
import type { Settings } from "./usePlan";

/** `kit` is a name that `swapfish.browser.ready_made` gives, or null for words or rules that have no ready-made kit. */
export function ReadyMadeKit({
  kit,
  fileName,
  children,
}: {
  kit: string | null;
  fileName: string;
  children?: ComponentChildren;
}) {
  const sheets = useSheets();
  const { busy, problem, run } = useJob();

  async function fetchKit() {
    const response = await fetch(`kits/${kit}-${sheets.paper}-${sheets.ink}.pdf`).catch(() => null);
    if (!response?.ok) throw trouble("no-kit");
    download(await response.blob(), `${fileName}.pdf`);
  }

  return (
    <Panel title={t.teacher.kit.title}>
      {kit && (
        <>
          {children}
          <SheetChoices {...sheets} />
          <Warning problem={problem} />
          <div class="actions">
            <button type="button" class="button primary" onClick={() => run(fetchKit)}>
              <Icon name="print" />
              {busy ? t.teacher.working : t.teacher.kit.download}
            </button>
          </div>
        </>
      )}
      <NeedsServer what="kit" />
    </Panel>
  );
}

/** The cards in a pack's ready-made kit, which are all that this edition can print of it. */
export function printedCards(deck: Deck): { deck: Deck; copies: number } | undefined {
  const kit = READY_MADE.packs.find(({ id }) => id === deck.id);
  if (!kit) return undefined;
  const printed = new Set<string>(kit.words);
  return { deck: { ...deck, words: deck.words.filter(({ word }) => printed.has(word)) }, copies: kit.copies };
}

/** A pack's kit holds one deal, which the planner can show. */
export function PackKit({
  deck,
  copies,
  settings,
  change,
}: {
  deck: Deck;
  /** Of each word in the kit, if the deck has one. */
  copies: number | undefined;
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}) {
  const { students, hand, seed } = READY_MADE;
  const its = { students, hand, seed, copies, redeals: 0 };
  const shown =
    settings.multipliers.length === 0 &&
    Object.entries(its).every(([name, value]) => settings[name as keyof typeof its] === value);
  return (
    <ReadyMadeKit kit={copies ? deck.id : null} fileName={titleOf(deck)}>
      <p role="status">{shown ? t.site.itsDeal(students) : t.site.readyMade(students)}</p>
      {copies && settings.copies !== null && settings.copies > copies && (
        <p class="warning">{t.site.printAgain(copies)}</p>
      )}
      {!shown && (
        <div class="actions">
          <button type="button" class="button" onClick={() => change({ ...its, copies: null, multipliers: [] })}>
            {t.site.showItsDeal}
          </button>
        </div>
      )}
    </ReadyMadeKit>
  );
}
