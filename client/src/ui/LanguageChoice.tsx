import { useState } from "preact/hooks";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../messages";
import { Choice } from "./controls";
import { Dialog } from "./Dialog";
import { Icon } from "./Picture";

export function LanguageChoice({ onChosen }: { onChosen?: () => void }) {
  const [failed, setFailed] = useState(false);
  function choose(tag: Language) {
    setFailed(false);
    chooseLanguage(tag).then(onChosen, () => setFailed(true));
  }
  return (
    <>
      {" "}
      <Choice
        label={t("common.language")}
        options={Object.keys(LANGUAGES) as Language[]}
        value={language}
        show={(tag) => <span lang={tag}>{LANGUAGES[tag].name}</span>}
        onChange={choose}
      />
      {failed && (
        <p class="warning" role="alert">
          {t("common.languageNotLoaded")}
        </p>
      )}
    </>
  );
}

export function LanguageButton() {
  const [choosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  return (
    <>
      <button type="button" class="round" aria-label={t("common.language")} onClick={() => setChoosing(true)}>
        <Icon name="globe" />
      </button>
      {choosing && (
        <Dialog title={t("common.language")} onClose={close}>
          <LanguageChoice onChosen={close} />
        </Dialog>
      )}
    </>
  );
}
