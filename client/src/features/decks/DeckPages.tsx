import { useLayoutEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Deck, Problem } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { useDocument } from "../../backend/useDocument";
import { useShelf } from "../../games/trading";
import { t } from "../../messages";
import { editAddress, SHELF } from "../../ui/addresses";
import { Page } from "../../ui/Page";
import { Warning } from "../../ui/Warning";
import type { Source } from "./Columns";
import { type DeckContent, Editor } from "./Editor";
import { GoFishKitPage } from "./GoFishKit";
import { Planner } from "./Planner";
import { ShelfPage } from "./Shelf";

export function DeckPages({ route }: { route: string }) {
  const [, , page, id = ""] = route.split("/");
  // Kept here, so that a misread list is still there to mend on coming back.
  const [pasted, setPasted] = useState("");
  const [fresh, setFresh] = useState<{ id: string; source?: Source }>();

  useLayoutEffect(() => window.scrollTo(0, 0), [route]);

  async function create(deck: Omit<Deck, "id">, source?: Source) {
    const made = randomId();
    await backend.saveDeck({ ...deck, id: made });
    setFresh({ id: made, source });
    location.hash = editAddress(made);
  }

  if (page === "go-fish") return <GoFishKitPage />;
  if (page !== "edit" && page !== "plan") return <ShelfPage pasted={pasted} setPasted={setPasted} onCreate={create} />;
  if (page === "plan") return <PlanPage key={id} id={id} />;
  return <EditPage key={id} id={id} source={fresh?.id === id ? fresh.source : undefined} />;
}

function EditPage({ id, source }: { id: string; source?: Source }) {
  const draft = useDocument<DeckContent>("deck", id);
  if (draft.content) return <Editor draft={draft} source={source} />;
  // A pack cannot be edited, but it can be planned.
  return draft.loaded ? <PlanPage id={id} /> : <Waiting problem={draft.problem} text={t("teacher.working")} />;
}

function PlanPage({ id }: { id: string }) {
  const { shelf, problem } = useShelf();
  const own = shelf?.decks.find((deck) => deck.id === id);
  const deck = own ?? shelf?.packs.find((pack) => pack.id === id);
  if (deck) return <Planner deck={deck} back={own ? editAddress(id) : SHELF} />;
  return <Waiting problem={problem} text={shelf ? t("teacher.deckList.missing") : t("teacher.working")} />;
}

function Waiting({ problem, text }: { problem: Problem | null; text: string }) {
  return (
    <Page title={t("teacher.title")} back={SHELF}>
      <Warning problem={problem} />
      {!problem && <p role="status">{text}</p>}
    </Page>
  );
}
