/** Against a stand-in for the browser's service workers. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const reload = vi.fn();

async function browserWith(container: object | undefined, hash = "") {
  const serviceWorker = container && Object.assign(new EventTarget(), container);
  vi.stubGlobal("navigator", { serviceWorker });
  vi.stubGlobal("location", { hash, reload });
  vi.resetModules();
  const [updates, site] = [await import("./updates"), await import("./status")];
  return { ...updates, site, takeOver: () => serviceWorker?.dispatchEvent(new Event("controllerchange")) };
}

/** The old worker is busy, so the new one says nothing. */
async function outOfPatience(hash: string) {
  const waiting = { postMessage() {} };
  const browser = await browserWith({ controller: {}, getRegistration: async () => ({ waiting }) }, hash);
  await Promise.all([browser.takeUpdate(), vi.advanceTimersByTimeAsync(3000)]);
  return browser;
}

/** An installation ends a moment after it began, and fails if the network was down. */
function installingWhen(isUp: () => boolean) {
  return async () => {
    const installing = Object.assign(new EventTarget(), { state: "installing" });
    setTimeout(() => {
      installing.state = isUp() ? "activated" : "redundant";
      installing.dispatchEvent(new Event("statechange"));
    }, 100);
    return { installing };
  };
}

beforeEach(() => {
  vi.useFakeTimers();
  reload.mockClear();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a version that takes over late reloads a page that is still loading", async () => {
  (await outOfPatience("#/room/ABC")).takeOver();
  expect(reload).toHaveBeenCalledOnce();
});

test("a version that takes over during a game waits for the home page", async () => {
  const { site, takeOver } = await outOfPatience("#/room/ABC");
  site.setStatus({ python: "ready" });
  takeOver();
  expect(reload).not.toHaveBeenCalled();
  location.hash = "#/";
  window.dispatchEvent(new Event("hashchange"));
  expect(reload).toHaveBeenCalledOnce();
});

test("a long drop is called one, and is tried again when the network is back", async () => {
  let up = false;
  const { site, keepForOffline } = await browserWith({ register: installingWhen(() => up) });
  await Promise.all([keepForOffline(), vi.advanceTimersByTimeAsync(20_000)]);
  expect(site.status.offline).toBe("interrupted");
  up = true;
  window.dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(200);
  expect(site.status.offline).toBe("ready");
});

test.each([
  ["unsupported", undefined],
  ["unsupported", { register: () => Promise.reject(new DOMException("", "SecurityError")) }],
  ["interrupted", { register: () => new Promise(() => undefined) }],
])("preparing ends as %s", async (ending, container) => {
  const { site, keepForOffline } = await browserWith(container);
  keepForOffline();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(site.status.offline).toBe(ending);
});
