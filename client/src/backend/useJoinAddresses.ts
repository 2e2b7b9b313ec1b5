import { useEffect, useState } from "preact/hooks";
import { backend } from ".";
import { problemOf } from "./problems";
import type { JoinAddress, JoinAddresses, Problem } from "./protocol";
import { recall, remember } from "./remembered";

const ASKING_OFTEN = 3000;
const ASKING_SELDOM = 60_000;

export const homePage = () => location.origin + location.pathname.replace(/[^/]*$/, "");

export interface JoinInfo {
  network: JoinAddresses | null;
  /** Why there is no `network`. */
  problem: Problem | null;
  /** The one to show, of a computer that has several. */
  address?: JoinAddress;
  choose(url: string): void;
  refresh(): Promise<void>;
}

/** Where other devices find this server, or its room with that `code`. It asks again when `connected` changes. */
export function useJoinAddresses(code: string | null, { connected = true } = {}): JoinInfo {
  const [{ network, problem }, setFound] = useState<Pick<JoinInfo, "network" | "problem">>({
    network: null,
    problem: null,
  });
  const [, redraw] = useState({});
  const seldom = !!network?.addresses.length;
  const refresh = () =>
    backend.joinAddresses(code, homePage()).then(
      (found) => setFound({ network: found, problem: null }),
      (error) => setFound({ network: null, problem: problemOf(error) }),
    );

  useEffect(() => {
    if (!backend.abilities.classes) return;
    refresh();
    // The Wi-Fi can change, and another window may have let devices in.
    const timer = setInterval(() => document.hidden || refresh(), seldom ? ASKING_SELDOM : ASKING_OFTEN);
    window.addEventListener("online", refresh);
    return () => {
      clearInterval(timer);
      window.removeEventListener("online", refresh);
    };
  }, [code, seldom, connected]);

  function choose(url: string) {
    remember("join-address", url);
    redraw({});
  }

  const address = network?.addresses.find(({ url }) => url === recall("join-address")) ?? network?.addresses[0];
  return { network, problem, address, choose, refresh };
}
