import { useState } from "preact/hooks";
import { CODE_LENGTH } from "../../backend/protocol";
import { t } from "../../messages";
import { CONNECTION_TEST, joinAddress } from "../../ui/addresses";
import { HomeButton } from "../../ui/controls";
import { LanguageButton } from "../../ui/LanguageChoice";
import { Icon, Ornament } from "../../ui/Picture";
import { Pond } from "../../ui/scenery";
import { useSpoken } from "../../ui/voice";

export function CodePage() {
  const [typed, setTyped] = useState("");
  // Python reads the code, in any case and width. Spaces and dashes only must not count toward its length.
  const code = typed.replace(/[^\p{L}\p{N}]/gu, "");
  useSpoken(t("classroom.pupil.typeCode"));

  function go(event: Event) {
    event.preventDefault();
    if (code.length === CODE_LENGTH) location.hash = joinAddress(code);
  }

  return (
    <main class="screen setup">
      <Pond />
      <header class="top-bar">
        <HomeButton />
        <h1 class="top-middle">{t("classroom.pupil.join")}</h1>
        <LanguageButton />
      </header>
      <form class="sheet code-entry" onSubmit={go}>
        <Ornament name="school" />
        <label>
          {t("classroom.pupil.typeCode")}
          <input
            // biome-ignore lint/a11y/noAutofocus: the page is for nothing else
            autoFocus
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellcheck={false}
            maxLength={3 * CODE_LENGTH}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p class="note" role="status">
          {code.length > CODE_LENGTH && t("classroom.pupil.codeLength", { length: CODE_LENGTH })}
        </p>
        <button type="submit" class="button primary big" disabled={code.length !== CODE_LENGTH}>
          <Icon name="next" />
          {t("classroom.pupil.go")}
        </button>
      </form>
      <div class="footer">
        <a class="button quiet" href={CONNECTION_TEST}>
          {t("classroom.test.title")}
        </a>
      </div>
    </main>
  );
}
