/**
 * The service worker. It keeps each file under the hash of its contents, so an update fetches only what has changed, and
 * the version that is running keeps its own files until no page uses it.
 */

/** Each file's hash, by its path. `swapfish site` writes this above. */
declare const FILES: Record<string, string>;

interface Lasting extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Lasting) => void): void;
};

const { scope } = worker.registration;
const HOME = "index.html";
const AT_ONCE = 6;
// In milliseconds. A request that never ends would hold up every later try.
const PATIENCE = { small: 60_000, large: 280_000 };

const ownCache = () => caches.open(`swapfish ${scope}`);
const keyOf = (path: string) => `${scope}kept/${FILES[path]}`;
const forPrinting = (path: string) => path.startsWith("typesetter-");
const inGuide = (path: string) => path.includes("/guide/") && path.endsWith(".jpg");
const namedByVersion = (path: string) => path.endsWith(".wasm") || forPrinting(path);

async function hashOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Throws if the host has another version's file, as it may halfway through publishing. */
async function keep(path: string, response: Response): Promise<void> {
  const bytes = await response.arrayBuffer();
  const hash = await hashOf(bytes);
  // Some hosts add to a page, so there it is enough that it names this version's folder.
  const app = Object.keys(FILES).find((each) => each.startsWith("app-")) ?? "";
  const ours = path === HOME && new TextDecoder().decode(bytes).includes(app.slice(0, app.indexOf("/")));
  if (!response.ok || !(ours || hash === FILES[path])) throw new Error(`${path} is not this version's`);
  const type = path.endsWith(".wasm") ? "application/wasm" : (response.headers.get("Content-Type") ?? "");
  await (await ownCache()).put(keyOf(path), new Response(bytes, { headers: { "Content-Type": type } }));
}

/** Of the files that are fetched ahead, and not kept yet. */
async function missing(): Promise<string[]> {
  const kept = new Set((await (await ownCache()).keys()).map(({ url }) => url));
  return Object.keys(FILES).filter((path) => !inGuide(path) && !kept.has(keyOf(path)));
}

/**
 * The files for printing are large, so they are kept only on a device that has printed, with any version. The guide's
 * pictures are kept as they are seen.
 */
async function install(): Promise<void> {
  const wanted = await missing();
  const hasPrinted = Object.keys(FILES).some((path) => forPrinting(path) && !wanted.includes(path));
  await keepAll(wanted.filter((path) => hasPrinted || !forPrinting(path)));
}

async function keepAll(wanted: string[]): Promise<void> {
  async function fetchSome() {
    for (let path = wanted.pop(); path; path = wanted.pop()) {
      // biome-ignore lint/style/noRestrictedGlobals: the site needs Safari 16.4, which has it
      const signal = AbortSignal.timeout(/\.(wasm|bin|zip)$/.test(path) ? PATIENCE.large : PATIENCE.small);
      await keep(path, await fetch(scope + path, { cache: namedByVersion(path) ? "default" : "no-cache", signal }));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

async function dropOthers(): Promise<void> {
  const [cache, ours] = [await ownCache(), new Set(Object.keys(FILES).map(keyOf))];
  await Promise.all((await cache.keys()).filter(({ url }) => !ours.has(url)).map((key) => cache.delete(key)));
}

async function serve(path: string, event: Lasting): Promise<Response> {
  if (path.endsWith(".wasm")) {
    // The browser keeps its compiled code beside its own copy, and the folder's name pins the version.
    const own = await fetch(scope + path, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
    if (own?.ok) return own;
  }
  const kept = await caches.match(keyOf(path)).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(event.request);
  event.waitUntil(keep(path, response.clone()).catch(() => undefined));
  return response;
}

/** Asked by a page that has only just opened. Any other page may be in a game. */
async function takeOver({ ports: [asker] }: Lasting): Promise<void> {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(scope)).length === 1;
  if (alone) await worker.skipWaiting();
  else asker?.postMessage("not now");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "printed" ? missing().then(keepAll) : takeOver(event)),
);
worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const path = address.slice(scope.length) || HOME;
  if (event.request.method === "GET" && address.startsWith(scope) && Object.keys(FILES).includes(path))
    event.respondWith(serve(path, event));
});

export {};
