import { useState } from "preact/hooks";
import { CODE_LENGTH } from "../../backend/protocol";
import { t } from "../../messages";
import { CONNECTION_TEST, joinAddress } from "../../ui/addresses";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { HomeButton } from "../../ui/controls";
import { LanguageButton } from "../../ui/LanguageChoice";
import { Icon, Ornament } from "../../ui/Picture";
import { Pond } from "../../ui/scenery";
import { useSpoken } from "../../ui/voice";
import screenStyles from "../../ui/screen.module.css";
import textStyles from "../../ui/text.module.css";
import styles from "./CodePage.module.css";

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
    <main class={classes(screenStyles.screen, screenStyles.setup)}>
      <Pond />
      <header class={screenStyles.topBar} data-spot="top-bar">
        <HomeButton />
        <h1 class={screenStyles.topMiddle}>{t("classroom.pupil.join")}</h1>
        <LanguageButton />
      </header>
      <form class={classes(screenStyles.sheet, styles.codeEntry)} onSubmit={go}>
        <Ornament name="school" class={styles.picture} />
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
        <p class={textStyles.note} role="status">
          {code.length > CODE_LENGTH && t("classroom.pupil.codeLength", { length: CODE_LENGTH })}
        </p>
        <Button type="submit" primary big class={styles.button} disabled={code.length !== CODE_LENGTH}>
          <Icon name="next" />
          {t("classroom.pupil.go")}
        </Button>
      </form>
      <div class={screenStyles.footer} data-spot="footer">
        <Button quiet class={screenStyles.button} href={CONNECTION_TEST}>
          {t("classroom.test.title")}
        </Button>
      </div>
    </main>
  );
}
