import { t } from "../../../messages";
import { Choice } from "../../../ui/controls";
import { HINT_LANGUAGES, HINTS, type Hints } from "../decks";

export function HintChoice(props: { value: Hints; onChange: (hints: Hints) => void }) {
  return (
    <Choice
      {...props}
      label={t("teacher.deckList.hints")}
      options={HINTS}
      show={(each) => (each ? HINT_LANGUAGES[each] : t("teacher.deckList.noHints"))}
    />
  );
}
