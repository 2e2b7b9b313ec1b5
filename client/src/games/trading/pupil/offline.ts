/** The service worker of the pupil's page. It only reads the cache, which `keepForOffline` fills. */

interface Fetching {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Fetching) => void): void;
};

// In milliseconds. A school's Wi-Fi is more often stuck than gone.
const PATIENCE = 3000;

/** The page is asked for afresh, since a new link may need a new version. The files that it names never change. */
async function serve(request: Request): Promise<Response> {
  const { scope } = worker.registration;
  const isPage = request.mode === "navigate";
  const kept = await caches.match(isPage ? scope : request.url, { cacheName: `swapfish ${scope}`, ignoreVary: true });
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const fresh = fetch(request).then((response) => (response.status < 400 ? response : kept));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  if (mode === "navigate" || /\.(js|css|svg|woff2)$/.test(url)) event.respondWith(serve(event.request));
});

export {};
