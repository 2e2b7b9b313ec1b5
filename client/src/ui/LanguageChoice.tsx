import { useState } from "preact/hooks";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../messages";
import { RoundButton } from "./Button";
import { Choice } from "./controls";
import { Dialog } from "./Dialog";
import { Icon } from "./Picture";
import textStyles from "./text.module.css";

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
        <p class={textStyles.warning} role="alert">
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
      <RoundButton aria-label={t("common.language")} onClick={() => setChoosing(true)}>
        <Icon name="globe" />
      </RoundButton>
      {choosing && (
        <Dialog title={t("common.language")} onClose={close}>
          <LanguageChoice onChosen={close} />
        </Dialog>
      )}
    </>
  );
}
