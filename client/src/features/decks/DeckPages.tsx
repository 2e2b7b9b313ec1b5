import { useLayoutEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Deck } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { useShelf } from "../../games/trading";
import { t } from "../../messages";
import { editAddress, SHELF } from "../../ui/addresses";
import { Page } from "../../ui/Page";
import { Warning } from "../../ui/Warning";
import type { Source } from "./Columns";
import { Editor } from "./Editor";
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
  return (
    <DeckPage key={route} id={id} editing={page === "edit"} source={fresh?.id === id ? fresh.source : undefined} />
  );
}

function DeckPage({ id, editing, source }: { id: string; editing: boolean; source?: Source }) {
  const { shelf, problem } = useShelf();
  const own = shelf?.decks.find((deck) => deck.id === id);
  const deck = own ?? shelf?.packs.find((pack) => pack.id === id);
  if (own && editing) return <Editor saved={own} source={source} />;
  if (deck) return <Planner deck={deck} back={own ? editAddress(id) : SHELF} />;
  return (
    <Page title={t("teacher.title")} back={SHELF}>
      <Warning problem={problem} />
      {!problem && <p role="status">{shelf ? t("teacher.deckList.missing") : t("teacher.working")}</p>}
    </Page>
  );
}
