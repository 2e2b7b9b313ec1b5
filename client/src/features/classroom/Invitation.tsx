/** How pupils find the room: its address, its code and a QR code, and help when they cannot. */
import { useEffect, useState } from "preact/hooks";
import { roomPath } from "../../backend/link";
import type { JoinAddress, Reach } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { json } from "../../backend/request";
import { t } from "../../messages";
import { useJob, Warning } from "../../ui/Page";
import { Icon } from "../../ui/Picture";
import { spacedCode } from "./addresses";

const ASKING_OFTEN = 3000;
const ASKING_SELDOM = 60_000;
const QUIET_ZONE = 4;

export const typedAddress = (url: string) => url.replace(/^http:\/\//, "").replace(/\/$/, "");

export interface Reaching {
  reach: Reach | null;
  /** The one to show, of a computer that has several. */
  address?: JoinAddress;
  choose(url: string): void;
  refresh(): Promise<void>;
}

/** With `leadsTo`, the QR codes lead there instead of into the room. */
export function useReach(code: string, leadsTo = ""): Reaching {
  const [reach, setReach] = useState<Reach | null>(null);
  const [, redraw] = useState({});
  const reachable = !!reach?.addresses.length;
  const refresh = () =>
    json<Reach>(roomPath(code, "projector", "/addresses"), {
      body: { page: location.href.split("#")[0], to: leadsTo },
    }).then(setReach, () => undefined);

  useEffect(() => {
    refresh();
    // The Wi-Fi can change, and another window may have let devices in.
    const timer = setInterval(() => document.hidden || refresh(), reachable ? ASKING_SELDOM : ASKING_OFTEN);
    window.addEventListener("online", refresh);
    return () => {
      clearInterval(timer);
      window.removeEventListener("online", refresh);
    };
  }, [code, leadsTo, reachable]);

  function choose(url: string) {
    remember("join-address", url);
    redraw({});
  }

  const address = reach?.addresses.find(({ url }) => url === recall("join-address")) ?? reach?.addresses[0];
  return { reach, address, choose, refresh };
}

export function Qr({ rows, label }: { rows: string[]; label: string }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) => Array.from(row, (cell, x) => (cell === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}>
      <path d={dark.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

export function Invitation({ code, reaching }: { code: string; reaching: Reaching }) {
  const text = t.classroom.invitation;
  const { reach, address } = reaching;
  return (
    <div class="invitation">
      {address && <Qr rows={address.qr} label={text.qr} />}
      <ol>
        <li>
          {address && <small>{text.open}</small>}
          {address ? (
            <strong class="address">{typedAddress(address.url)}</strong>
          ) : (
            reach && <Closed reaching={reaching} />
          )}
        </li>
        <li>
          <small>{text.thenType(t.classroom.pupil.join)}</small>
          <strong class="code">{spacedCode(code)}</strong>
        </li>
      </ol>
    </div>
  );
}

function Closed({ reaching: { reach, refresh } }: { reaching: Reaching }) {
  const text = t.classroom.invitation;
  const key = recall("starter");
  const { busy, problem, run } = useJob();
  if (!reach?.networked || reach.open) return <p class="warning">{text.noNetwork}</p>;
  return (
    <div class="closed">
      <p>{text.onlyHere}</p>
      {key ? (
        <button
          type="button"
          class="button primary"
          disabled={busy}
          onClick={() => run(() => json("network", { body: { key } }).then(refresh))}
        >
          <Icon name="people" />
          {text.letIn}
        </button>
      ) : (
        <p class="warning">{text.askStarter}</p>
      )}
      <Warning problem={problem} />
    </div>
  );
}
