import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { lastPonds } from "../backend/children";
import type { Unsaved } from "../backend/site";
import { useSiteStatus } from "../backend/site";
import { WhyWeAsk } from "../games/registry";
import { t } from "../messages";
import { DECKS, FULL_EDITION, MY_LESSONS, PROGRESS, SAVED } from "../ui/addresses";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { LanguageButton } from "../ui/LanguageChoice";
import { Icon, Ornament } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { useLanguage } from "../ui/useLanguage";
import { ExportReminder } from "./ExportReminder";
import { useRoute } from "./route";
import screenStyles from "../ui/screen.module.css";
import styles from "./SiteFrame.module.css";

// Not the pages below these, which may be on the projector.
const REMINDING = [MY_LESSONS, DECKS, PROGRESS];

/** What only the static site has to say, around the app. */
export function SiteFrame({ children }: { children: ComponentChildren }) {
  const { python, share, awaited, stalled, snapshot, unsaved } = useSiteStatus();
  const [dismissed, setDismissed] = useState<Unsaved | null>(null);
  const route = useRoute();
  useLanguage();
  if (python === "too-old" && route !== FULL_EDITION) return <TooOld />;
  const startingGoFish = route.startsWith("#/play/") || (awaited && route === "#/go-fish");
  const newcomer = () => Object.values(lastPonds()).every(({ fish }) => fish === 0);
  return (
    <>
      {REMINDING.includes(route) && <ExportReminder key={route} />}
      {children}
      {python === "loading" && (
        <LoadingBar share={share} large={awaited || /^#\/(room|play|center)\//.test(route)}>
          {startingGoFish && snapshot !== "used" && newcomer() && <WhyWeAsk />}
        </LoadingBar>
      )}
      {(python === "not-loaded" || stalled) && (
        <div class={styles.siteNotice} role="alert">
          <p>{stalled ? t("site.stalled") : t("refusals.not-loaded")}</p>
          <Button class={styles.button} onClick={() => location.reload()}>
            <Icon name="again" />
            {t("site.tryAgain")}
          </Button>
        </div>
      )}
      {unsaved && unsaved !== dismissed && (
        <div class={styles.siteNotice} role="alert">
          <p>{t(`site.unsaved.${unsaved}`)}</p>
          <Button class={styles.button} href={SAVED} onClick={() => setDismissed(unsaved)}>
            <Icon name="save" />
            {t("site.saveFile")}
          </Button>
          <Button primary class={styles.button} onClick={() => setDismissed(unsaved)}>
            <Icon name="play" />
            {t("site.playOn")}
          </Button>
        </div>
      )}
    </>
  );
}

/** A fish that swims to its present. It keeps to the edge until someone is waiting for it. */
function LoadingBar({ share, large, children }: { share: number; large: boolean; children: ComponentChildren }) {
  const percent = Math.round(share * 100);
  return (
    <aside class={classes(styles.loading, large && styles.large)} aria-label={t("common.loading")}>
      {children}
      <div class={styles.progressBar} role="progressbar" aria-label={t("common.loading")} aria-valuenow={percent}>
        <span class={styles.loaded} style={{ width: `${percent}%` }}>
          <Ornament name="tropical-fish" class={styles.picture} />
        </span>
        <Ornament name="wrapped-gift" class={styles.picture} />
      </div>
      {large && <p role="status">{t("common.loading")}</p>}
    </aside>
  );
}

function TooOld() {
  return (
    <main class={classes(screenStyles.screen, screenStyles.notice, styles.tooOld)}>
      <Pond />
      <LanguageButton />
      <Ornament name="blowfish" class={screenStyles.bobbing} />
      <h1>{t("site.tooOld")}</h1>
      <p>{t("site.tooOldAdvice")}</p>
      <Button href={FULL_EDITION}>{t("site.full.title")}</Button>
    </main>
  );
}
