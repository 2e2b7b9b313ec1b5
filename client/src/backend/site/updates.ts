/** Working offline, and moving to a new version only when no game can be under way. */
import { type Offline, setStatus, status } from "./status";
import { pause, Watchdog } from "./waiting";

const PATIENCE = 3000;
// So that fetching the pictures does not hold up the first turn.
const QUIET_AFTER = 2000;
const PAUSES_BETWEEN_TRIES = [2000, 4000, 8000];
const INSTALL_SECONDS = 120;

/** Call before Python starts. If a new version waits and this is the only page, the page loads again with it. */
export async function takeUpdate(): Promise<void> {
  // A browser that blocks storage blocks this too.
  await Promise.race([askToTakeOver().catch(() => undefined), pause(PATIENCE)]);
}

/** Resolves if there is nothing to wait for. */
async function askToTakeOver(): Promise<void> {
  const { serviceWorker } = navigator;
  const waiting = serviceWorker?.controller && (await serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  const { port1, port2 } = new MessageChannel();
  // It takes over only once the old worker is idle, which can be minutes after our patience has run out.
  serviceWorker.addEventListener("controllerchange", leaveOldVersion);
  await new Promise((refused) => {
    port1.onmessage = refused;
    waiting.postMessage("take over", [port2]);
  });
}

/** This version's files are gone. A page that has Python already goes on until it is back at home. */
function leaveOldVersion(): void {
  const atHome = location.hash.length <= "#/".length;
  if (status.python !== "ready" || (atHome && !status.unsaved)) location.reload();
  else window.addEventListener("hashchange", leaveOldVersion, { once: true });
}

let keeping = false;

/** Sets `status.offline`. The service worker keeps what it has fetched, so each try goes on from the last. */
export async function keepForOffline(wait = QUIET_AFTER): Promise<void> {
  setStatus({ offline: "preparing" });
  slowInstall.allow(INSTALL_SECONDS);
  if (keeping) return;
  keeping = true;
  let offline = await install(wait);
  for (const between of PAUSES_BETWEEN_TRIES) if (offline === "interrupted") offline = await install(between);
  keeping = false;
  slowInstall.stop();
  setStatus({ offline });
  if (offline === "interrupted") window.addEventListener("online", tryAgain, { once: true });
}

const slowInstall = new Watchdog(() => setStatus({ offline: "interrupted" }));
const tryAgain = () => keepForOffline(0);

async function install(wait: number): Promise<Offline> {
  try {
    if (!navigator.serviceWorker) return "unsupported";
    if (navigator.serviceWorker.controller) return "ready";
    await pause(wait);
    const { installing } = await navigator.serviceWorker.register("offline.js");
    while (installing && !["activated", "redundant"].includes(installing.state))
      await new Promise((resume) => installing.addEventListener("statechange", resume, { once: true }));
    return installing?.state === "redundant" ? "interrupted" : "ready";
  } catch (error) {
    return ["SecurityError", "NotSupportedError"].includes((error as Error).name) ? "unsupported" : "interrupted";
  }
}
