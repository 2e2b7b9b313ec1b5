import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keyFollowers, keyStatus, type Offer, takeOffer } from "../backend/key";
import { language, t } from "../messages";
import { SAVED } from "../ui/addresses";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { useJob } from "../ui/useJob";
import { useLanguage } from "../ui/useLanguage";
import { Warning } from "../ui/Warning";
import { useRoute } from "./route";
import styles from "./Banner.module.css";

/** Starts the app afresh when it comes to own other things, and offers the starter those of an older data folder. */
export function ServerFrame({ children }: { children: ComponentChildren }) {
  const [{ offers, empty, generation }, setStatus] = useState({ ...keyStatus });
  const [dismissed, setDismissed] = useState(false);
  const route = useRoute();
  useLanguage();
  useEffect(() => {
    const follow = () => setStatus({ ...keyStatus });
    keyFollowers.add(follow);
    follow();
    return () => void keyFollowers.delete(follow);
  }, []);
  const atHome = route.length <= "#/".length;
  return (
    <>
      {offers.length > 0 && (route === SAVED || (atHome && empty && !dismissed)) && (
        <aside class={classes(atHome && styles.floating)} data-compact aria-label={t("site.earlier.title")}>
          <div class={styles.banner}>
            <p>
              <strong>{t("site.earlier.title")}</strong> {t("site.earlier.about")}
            </p>
            {atHome && <Button onClick={() => setDismissed(true)}>{t("site.reminder.later")}</Button>}
          </div>
          {offers.map((offer) => (
            <OfferRow key={offer.owner} offer={offer} />
          ))}
        </aside>
      )}
      <Fragment key={generation}>{children}</Fragment>
    </>
  );
}

function OfferRow({ offer }: { offer: Offer }) {
  const { busy, problem, run } = useJob();
  const parts = [
    ...offer.deck_names,
    ...(["decks", "classes", "games", "documents"] as const)
      .filter((what) => offer[what])
      .map((what) => t(`site.earlier.${what}`, { number: offer[what] })),
    ...(offer.played_at ? [new Date(offer.played_at).toLocaleDateString(language)] : []),
  ];
  return (
    <div class={styles.banner}>
      <p>{parts.join(" · ")}</p>
      <Button primary disabled={busy} onClick={() => run(() => takeOffer(offer))}>
        {t("site.earlier.take")}
      </Button>
      <Warning problem={problem} />
    </div>
  );
}
