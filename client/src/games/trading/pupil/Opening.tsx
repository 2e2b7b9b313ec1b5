import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../messages";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { LanguageButton } from "../../../ui/LanguageChoice";
import { Icon, Ornament } from "../../../ui/Picture";
import { useLanguage } from "../../../ui/useLanguage";
import { BadLink, type Fault } from "./digits";
import { keepForOffline } from "./keepForOffline";
import { type Link, readLink } from "./link";
import { Pupil } from "./Pupil";
import { withPictures } from "./pictures";
import { usePlay } from "./usePlay";
import screenStyles from "../../../ui/screen.module.css";
import styles from "./parts.module.css";

/** Follows the address, since the next class's link differs only in its fragment and so loads no page. */
export function Opening({ table }: { table: string }) {
  useLanguage();
  const [fragment, setFragment] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => setFragment(location.hash.slice(1));
    follow();
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);

  const link = useMemo(() => {
    try {
      return readLink(fragment, table);
    } catch (error) {
      return error instanceof BadLink ? error.fault : "mistyped";
    }
  }, [fragment, table]);
  return typeof link === "string" ? <Trouble fault={link} /> : <Loading key={link.key} link={link} />;
}

function Loading({ link }: { link: Link }) {
  const [loaded, setLoaded] = useState<Link | "unreachable" | null>(null);
  useEffect(() => {
    if (loaded) return;
    withPictures(link).then(
      (pictured) => {
        setLoaded(pictured);
        void keepForOffline();
      },
      () => setLoaded("unreachable"),
    );
  }, [loaded]);

  if (loaded === "unreachable") return <Trouble fault={loaded} onRetry={() => setLoaded(null)} />;
  if (loaded) return <Resumed link={loaded} />;
  return (
    <main class={classes(screenStyles.screen, screenStyles.notice)} aria-busy="true">
      <h1>{t("common.loading")}</h1>
    </main>
  );
}

function Resumed({ link }: { link: Link }) {
  const { play, act, kept } = usePlay(link);
  return play ? <Pupil link={link} play={play} act={act} kept={kept} /> : <Trouble fault="later" />;
}

function Trouble({ fault, onRetry }: { fault: Fault | "unreachable"; onRetry?: () => void }) {
  const retry = onRetry ?? (fault === "later" ? () => location.reload() : undefined);
  return (
    <main class={classes(screenStyles.screen, screenStyles.notice)}>
      {!onRetry && <Ornament name="blowfish" class={screenStyles.bobbing} />}
      <div role="alert">
        <h1 class={styles.wholeWords}>{t(`pupil.faults.${fault}`)}</h1>
      </div>
      <div class={screenStyles.noticeWays}>
        {retry && (
          <Button primary onClick={retry}>
            <Icon name="again" />
            {t("pupil.tryAgain")}
          </Button>
        )}
        <LanguageButton />
      </div>
    </main>
  );
}
