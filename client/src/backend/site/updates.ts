/** Working offline, and moving to a new version only when no game can be under way. */

const PATIENCE = 3000;
// So that fetching the pictures does not hold up the first turn.
const QUIET_AFTER = 2000;

const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Call before Python starts. If a new version waits and this is the only page, the page loads again with it. */
export async function takeUpdate(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const waiting = serviceWorker?.controller && (await serviceWorker.getRegistration())?.waiting;
    if (!waiting) return;
    const reload = () => location.reload();
    const { port1, port2 } = new MessageChannel();
    const refused = new Promise((resume) => {
      port1.onmessage = resume;
    });
    serviceWorker.addEventListener("controllerchange", reload);
    waiting.postMessage("take over", [port2]);
    await Promise.race([refused, pause(PATIENCE)]);
    serviceWorker.removeEventListener("controllerchange", reload);
  } catch {
    // A browser that blocks storage blocks this too.
  }
}

/** Resolves to whether the site can now be opened with no network. */
export async function keepForOffline(): Promise<boolean> {
  try {
    if (navigator.serviceWorker.controller) return true;
    await pause(QUIET_AFTER);
    const { installing } = await navigator.serviceWorker.register("offline.js");
    while (installing && !["activated", "redundant"].includes(installing.state))
      await new Promise((resume) => installing.addEventListener("statechange", resume, { once: true }));
    return installing?.state !== "redundant";
  } catch {
    return false;
  }
}
