/** How pupils find the room: its address, its code and a QR code, and help when they cannot. */

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { problemOf } from "../../backend/problems";
import type { JoinAddress, JoinAddresses, Problem } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Picture";
import { spacedCode } from "../../ui/spacedCode";
import { useJob } from "../../ui/useJob";
import { Warning } from "../../ui/Warning";
import textStyles from "../../ui/text.module.css";
import styles from "./Invitation.module.css";

const ASKING_OFTEN = 3000;
const ASKING_SELDOM = 60_000;
const QUIET_ZONE = 4;

export const typedAddress = (url: string) => url.replace(/^http:\/\//, "").replace(/\/$/, "");

export interface JoinInfo {
  network: JoinAddresses | null;
  /** Why there is no `network`. */
  problem: Problem | null;
  /** The one to show, of a computer that has several. */
  address?: JoinAddress;
  choose(url: string): void;
  refresh(): Promise<void>;
}

/** With `leadsTo`, the QR codes lead there instead of into the room. It asks again when `connected` changes. */
export function useJoinAddresses(code: string, leadsTo = "", connected = true): JoinInfo {
  const [{ network, problem }, setFound] = useState<Pick<JoinInfo, "network" | "problem">>({
    network: null,
    problem: null,
  });
  const [, redraw] = useState({});
  const reachable = !!network?.addresses.length;
  const refresh = () =>
    backend.joinAddresses(code, location.href.split("#")[0] ?? "", leadsTo).then(
      (found) => setFound({ network: found, problem: null }),
      (error) => setFound({ network: null, problem: problemOf(error) }),
    );

  useEffect(() => {
    refresh();
    // The Wi-Fi can change, and another window may have let devices in.
    const timer = setInterval(() => document.hidden || refresh(), reachable ? ASKING_SELDOM : ASKING_OFTEN);
    window.addEventListener("online", refresh);
    return () => {
      clearInterval(timer);
      window.removeEventListener("online", refresh);
    };
  }, [code, leadsTo, reachable, connected]);

  function choose(url: string) {
    remember("join-address", url);
    redraw({});
  }

  const address = network?.addresses.find(({ url }) => url === recall("join-address")) ?? network?.addresses[0];
  return { network, problem, address, choose, refresh };
}

export function Qr({ rows, label, class: kind }: { rows: string[]; label: string; class?: string }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) => Array.from(row, (cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class={classes(styles.qr, kind)}
      role="img"
      aria-label={label}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
    >
      <path d={dark.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

export function Invitation({ code, joinInfo }: { code: string; joinInfo: JoinInfo }) {
  const { network, address } = joinInfo;
  return (
    <div class={styles.invitation}>
      {address && <Qr rows={address.qr} label={t("classroom.invitation.qr")} />}
      <ol>
        <li>
          {address && <small>{t("classroom.invitation.open")}</small>}
          {address ? (
            <strong class={styles.address}>{typedAddress(address.url)}</strong>
          ) : (
            network && <Closed joinInfo={joinInfo} />
          )}
        </li>
        <li>
          <small>{t("classroom.invitation.thenType", { join: t("classroom.pupil.join") })}</small>
          <strong class={styles.code}>{spacedCode(code)}</strong>
        </li>
      </ol>
    </div>
  );
}

function Closed({ joinInfo: { network, refresh } }: { joinInfo: JoinInfo }) {
  const key = recall("starter");
  const { busy, problem, run } = useJob();
  if (!network?.networked || network.open)
    return <p class={classes(textStyles.warning, styles.warning)}>{t("classroom.invitation.noNetwork")}</p>;
  return (
    <div class={styles.closed}>
      <p>{t("classroom.invitation.onlyHere")}</p>
      {key ? (
        <Button primary disabled={busy} onClick={() => run(() => backend.openToNetwork(key).then(refresh))}>
          <Icon name="people" />
          {t("classroom.invitation.letIn")}
        </Button>
      ) : (
        <p class={classes(textStyles.warning, styles.warning)}>{t("classroom.invitation.askHost")}</p>
      )}
      <Warning problem={problem} class={styles.warning} />
    </div>
  );
}
