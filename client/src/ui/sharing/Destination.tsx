/** Where links lead: this site; or from a server, the teacher's published site, or else the server itself. */
import { useState } from "preact/hooks";
import { backend } from "../../backend";
import { announceChange } from "../../backend/changes";
import { useCall } from "../../backend/useCall";
import { homePage, useJoinAddresses } from "../../backend/useJoinAddresses";
import { t } from "../../messages";
import { Button } from "../Button";
import { Choice } from "../controls";
import { useJob } from "../useJob";
import { Warning } from "../Warning";
import { LetIn } from "./LetIn";
import formStyles from "../forms.module.css";
import textStyles from "../text.module.css";
import styles from "./sharing.module.css";

const THIS_COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;

export type Destination = ReturnType<typeof useDestination>;

export function useDestination() {
  const site = useCall("site-address", { address: null });
  const joinInfo = useJoinAddresses(null);
  const onSite = !backend.abilities.classes;
  const known = onSite || !!site.answer || (site.answer !== null && !!joinInfo.network);
  const home = onSite ? homePage() : site.answer || joinInfo.address?.url || homePage();
  return {
    /** The address of a home page, once it is known. */
    home: known ? home : null,
    /** No other device can open it. */
    local: known && THIS_COMPUTER.test(new URL(home).hostname),
    problem: known ? null : (site.problem ?? joinInfo.problem),
    site,
    joinInfo,
  };
}

/** It stands before the link, so that one which nobody else can open is not sent or scanned in vain. */
export function LocalWarning({ destination: { home, local } }: { destination: Destination }) {
  if (!home || !local) return null;
  return (
    <p class={textStyles.warning} role="status">
      {t("sharing.destination.local", { address: home })}
    </p>
  );
}

/** Says where links lead, and lets a teacher change it. */
export function DestinationNote({ destination }: { destination: Destination }) {
  const { home, local, problem, site, joinInfo } = destination;
  if (!home) return <Warning problem={problem} />;
  if (!backend.abilities.classes) return null;
  const others = site.answer ? [] : (joinInfo.network?.addresses ?? []).map(({ url }) => url);
  return (
    <div class={styles.stack}>
      {!local && <small>{t(`sharing.destination.${site.answer ? "site" : "server"}`, { address: home })}</small>}
      {local && joinInfo.network?.networked && <LetIn joinInfo={joinInfo} />}
      <details open={local}>
        <summary>{t("sharing.destination.change")}</summary>
        <div class={styles.stack}>
          <SiteForm key={site.answer} address={site.answer ?? ""} onSaved={site.refresh} />
          {others.length > 1 && (
            <Choice
              class={styles.stack}
              label={t("classroom.help.otherAddresses")}
              options={others}
              value={home}
              onChange={joinInfo.choose}
            />
          )}
        </div>
      </details>
    </div>
  );
}

/** A teacher may paste any link that she was sent, a class's too. */
const siteOf = (link: string) => link.replace(/\/class\/#\w.*/, "/").replace(/#.*/, "");

function SiteForm({ address, onSaved }: { address: string; onSaved: () => void }) {
  const [typed, setTyped] = useState(address);
  const { problem, run } = useJob();

  function save(event: Event) {
    event.preventDefault();
    // The dialog may have been opened from inside another form.
    event.stopPropagation();
    run(async () => {
      setTyped(await backend.call("site-address", { address: siteOf(typed) }));
      announceChange();
      onSaved();
    });
  }

  return (
    <form class={styles.stack} onSubmit={save}>
      <label class={formStyles.entry}>
        {t("sharing.destination.address")}
        <input
          inputMode="url"
          autoCapitalize="none"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <small>{t("sharing.destination.about")}</small>
      <Warning problem={problem} />
      <Button type="submit">{t("planning.save")}</Button>
    </form>
  );
}
