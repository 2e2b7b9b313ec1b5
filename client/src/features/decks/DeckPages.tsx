import { useDocument } from "../../backend/useDocument";
import { t } from "../../messages";
import { DECKS } from "../../ui/addresses";
import { Page } from "../../ui/Page";
import { Warning } from "../../ui/Warning";
import { DeckList } from "./DeckList";
import { type DeckContent, Editor } from "./Editor";

export function DeckPages({ route }: { route: string }) {
  const [, , id, lesson] = route.split("/");
  return id ? <EditPage key={id} id={id} lesson={lesson} /> : <DeckList />;
}

function EditPage({ id, lesson }: { id: string; lesson?: string }) {
  const draft = useDocument<DeckContent>("deck", id);
  if (draft.content) return <Editor draft={draft} lesson={lesson} />;
  return (
    <Page title={t("teacher.title")} back={DECKS}>
      <Warning problem={draft.problem} />
      {!draft.problem && <p role="status">{draft.loaded ? t("teacher.deckList.missing") : t("teacher.working")}</p>}
    </Page>
  );
}
