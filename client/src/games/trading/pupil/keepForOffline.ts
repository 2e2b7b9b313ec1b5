import { heldPictures } from "./pictures";

/**
 * Lets a reload work with no network, where the browser allows a service worker. The page fills the cache, so that the
 * page and the files that it names are always of one version.
 */
export async function keepForOffline(): Promise<void> {
  try {
    const { scope } = await navigator.serviceWorker.register("offline.js");
    const cache = await caches.open(`swapfish ${scope}`);
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const files = new Set([import.meta.url, ...loaded.filter((url) => url.startsWith(`${scope}assets/`))]);
    for (const sheet of Array.from(document.styleSheets)) if (sheet.href) files.add(sheet.href);
    const fromBrowser = (url: string) => new Request(url, { cache: "force-cache" });
    const missing = await Promise.all(Array.from(files, async (url) => ((await cache.match(url)) ? [] : url)));
    await cache.addAll(missing.flat().map(fromBrowser));
    await Promise.all(heldPictures().map(([url, blob]) => cache.put(url, new Response(blob))));

    const page = await fetch(fromBrowser(scope));
    if (!(await page.clone().text()).includes(import.meta.url.slice(scope.length))) return;
    await cache.put(scope, page);
    const outdated = (await cache.keys()).filter(({ url }) => /\.(js|css)$/.test(url) && !files.has(url));
    await Promise.all(outdated.map((request) => cache.delete(request)));
  } catch {
    // Over plain HTTP there is no service worker, and a reload needs the network.
  }
}
