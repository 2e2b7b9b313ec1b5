import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Unsaved } from "../backend/site";
import { useSiteStatus } from "../backend/site";
import { t } from "../messages";
import { FULL_EDITION, SAVED } from "../ui/addresses";
import { classes } from "../ui/classes";
import { LanguageButton } from "../ui/LanguageChoice";
import { Icon, Ornament } from "../ui/Picture";
import { Pond } from "../ui/scenery";
import { useRoute } from "./route";
import { useLanguage } from "./useLanguage";
import "./site.css";

/** What only the static site has to say, around the app. */
export function SiteFrame({ children }: { children: ComponentChildren }) {
  const { python, share, awaited, unsaved } = useSiteStatus();
  const [dismissed, setDismissed] = useState<Unsaved | null>(null);
  const route = useRoute();
  useLanguage();
  if (python === "too-old" && route !== FULL_EDITION) return <TooOld />;
  return (
    <>
      {children}
      {python === "loading" && <LoadingBar share={share} large={awaited || route.startsWith("#/room/")} />}
      {python === "not-loaded" && (
        <div class="site-notice" role="alert">
          <p>{t("refusals.not-loaded")}</p>
          <button type="button" class="button" onClick={() => location.reload()}>
            <Icon name="again" />
            {t("site.tryAgain")}
          </button>
        </div>
      )}
      {unsaved && unsaved !== dismissed && (
        <div class="site-notice" role="alert">
          <p>{t(`site.unsaved.${unsaved}`)}</p>
          <a class="button" href={SAVED} onClick={() => setDismissed(unsaved)}>
            <Icon name="save" />
            {t("site.saveFile")}
          </a>
          <button type="button" class="button primary" onClick={() => setDismissed(unsaved)}>
            <Icon name="play" />
            {t("site.playOn")}
          </button>
        </div>
      )}
    </>
  );
}

/** A fish that swims to its present. It keeps to the edge until someone is waiting for it. */
function LoadingBar({ share, large }: { share: number; large: boolean }) {
  const percent = Math.round(share * 100);
  return (
    <aside class={classes("swimming", { large })} aria-label={t("common.loading")}>
      <div class="stream" role="progressbar" aria-label={t("common.loading")} aria-valuenow={percent}>
        <span class="swum" style={{ width: `${percent}%` }}>
          <Ornament name="tropical-fish" />
        </span>
        <Ornament name="wrapped-gift" />
      </div>
      {large && <p role="status">{t("common.loading")}</p>}
    </aside>
  );
}

function TooOld() {
  return (
    <main class="screen notice too-old">
      <Pond />
      <LanguageButton />
      <Ornament name="blowfish" class="bobbing" />
      <h1>{t("site.tooOld")}</h1>
      <p>{t("site.tooOldAdvice")}</p>
      <a class="button" href={FULL_EDITION}>
        {t("site.full.title")}
      </a>
    </main>
  );
}
