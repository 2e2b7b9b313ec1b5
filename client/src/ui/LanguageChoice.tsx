import { useState } from "preact/hooks";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../messages";
import { Choice } from "./controls";
import { Dialog } from "./Dialog";
import { Icon } from "./Picture";

export function LanguageChoice({ onChosen }: { onChosen?: () => void }) {
  return (
    <Choice
      label={t.language}
      options={Object.keys(LANGUAGES) as Language[]}
      value={language}
      show={(tag) => <span lang={tag}>{LANGUAGES[tag]}</span>}
      onChange={(tag) => {
        chooseLanguage(tag);
        onChosen?.();
      }}
    />
  );
}

export function LanguageButton() {
  const [choosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  return (
    <>
      <button type="button" class="round" aria-label={t.language} onClick={() => setChoosing(true)}>
        <Icon name="globe" />
      </button>
      {choosing && (
        <Dialog title={t.language} onClose={close}>
          <LanguageChoice onChosen={close} />
        </Dialog>
      )}
    </>
  );
}
