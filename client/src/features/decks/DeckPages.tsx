import { useLayoutEffect, useState } from "preact/hooks";
import type { Desk } from "../../backend/desk";
import type { Deck } from "../../backend/protocol";
import { randomId } from "../../backend/remembered";
import { useShelf } from "../../games/trading/decks";
import { t } from "../../messages";
import { editAddress, Page, SHELF, Warning } from "../../ui/Page";
import type { Source } from "./Columns";
import { Editor } from "./Editor";
import { GoFishKitPage } from "./GoFishKit";
import { Planner } from "./Planner";
import { ShelfPage } from "./Shelf";

export function TeacherPages({ desk, route }: { desk: Desk; route: string }) {
  const [, , page, id = ""] = route.split("/");
  // Kept here, so that a misread list is still there to mend on coming back.
  const [pasted, setPasted] = useState("");
  const [fresh, setFresh] = useState<{ id: string; source?: Source }>();

  useLayoutEffect(() => window.scrollTo(0, 0), [route]);

  async function create(deck: Omit<Deck, "id">, source?: Source) {
    const made = randomId();
    await desk.save({ ...deck, id: made });
    setFresh({ id: made, source });
    location.hash = editAddress(made);
  }

  if (page === "go-fish") return <GoFishKitPage desk={desk} />;
  if (page !== "edit" && page !== "plan")
    return <ShelfPage desk={desk} pasted={pasted} setPasted={setPasted} onCreate={create} />;
  return (
    <DeckPage
      key={route}
      desk={desk}
      id={id}
      editing={page === "edit"}
      source={fresh?.id === id ? fresh.source : undefined}
    />
  );
}

function DeckPage({ desk, id, editing, source }: { desk: Desk; id: string; editing: boolean; source?: Source }) {
  const { shelf, problem } = useShelf(desk);
  const own = shelf?.decks.find((deck) => deck.id === id);
  const deck = own ?? shelf?.packs.find((pack) => pack.id === id);
  if (own && editing) return <Editor desk={desk} saved={own} source={source} />;
  if (deck) return <Planner desk={desk} deck={deck} back={own ? editAddress(id) : SHELF} />;
  return (
    <Page title={t.teacher.title} back={SHELF}>
      <Warning problem={problem} />
      {!problem && <p role="status">{shelf ? t.teacher.shelf.missing : t.teacher.working}</p>}
    </Page>
  );
}
