/** Starts Pyodide from the site's own folder. */

import type { Start } from "../messages";
import type { Emscripten, Pyodide } from "./api";

const ARCHIVE = "/swapfish.zip";
const CHARDET = "/chardet.zip";
const CHARDET_PATIENCE = 30_000;
const WASM_PAGE = 65_536;
const WASM = { "Content-Type": "application/wasm" };

/** Only a teacher's file needs it. Resolves to false if it could not be fetched. */
export async function addChardet(python: Pyodide, { app }: Start): Promise<boolean> {
  try {
    // biome-ignore lint/style/noRestrictedGlobals: the site needs Safari 16.4, which has it
    const response = await fetch(`${app}chardet.zip`, { signal: AbortSignal.timeout(CHARDET_PATIENCE) });
    if (!response.ok) return false;
    python.FS.writeFile(CHARDET, new Uint8Array(await response.arrayBuffer()));
  } catch {
    return false;
  }
  python.runPython(`import sys; sys.path.append("${CHARDET}")`);
  return true;
}

/** Resolves once Swapfish is imported, or has been restored from the snapshot. */
export async function startPyodide(
  { app, pyodide, bytes }: Start,
  snapshot: Promise<Uint8Array | undefined>,
  onShare: (share: number) => void,
) {
  let received = 0;
  const count = (more: number) => {
    received += more;
    onShare(Math.min(1, received / bytes));
  };
  const addresses = [`${pyodide}pyodide.asm.wasm`, `${app}stdlib.bin`, `${app}swapfish.bin`] as const;
  const fetched = new Map(addresses.map((address) => [address as string, fetchCounting(address, count)]));

  // Pyodide only logs these failures and waits for ever. It also insists on a media type that some hosts lack.
  const failure = new Promise<never>((_, fail) => {
    for (const each of fetched.values()) each.then(({ whole }) => whole).catch(fail);
    const [plainFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
    self.fetch = async (address, init) => (await fetched.get(String(address)))?.response ?? plainFetch(address, init);
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(fail);
      return instance;
    };
  });

  async function load(): Promise<Pyodide> {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
      ["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ pyodide + name)),
    );
    const memory = await snapshot;
    const python: Pyodide = await loadPyodide({
      indexURL: pyodide,
      stdLibURL: addresses[1],
      createPyodideModule: async (settings: object) => withRoom(await createPyodideModule(settings), memory),
      _loadSnapshot: memory,
      _makeSnapshot: !memory,
    });
    // Files are no part of a snapshot.
    python.FS.writeFile(ARCHIVE, new Uint8Array(await (await fetch(addresses[2])).arrayBuffer()));
    // Every other generator is made later. The hash seed, which cannot change, is this device's and decides nothing.
    if (memory) python.runPython("import random; random.seed()");
    else python.runPython(`import sys; sys.path.insert(0, "${ARCHIVE}"); import swapfish.browser.inside.adapter`);
    return python;
  }
  return Promise.race([load(), failure]);
}

/** Pyodide restores a snapshot into memory of the first size, which importing Swapfish has outgrown. */
function withRoom(module: Emscripten, snapshot?: Uint8Array): Emscripten {
  // Its header is less than a page. What is allocated here is overwritten.
  const needed = Math.floor((snapshot?.length ?? 0) / WASM_PAGE) * WASM_PAGE;
  while (module.HEAP8.length < needed) if (!module._malloc(16 * WASM_PAGE)) throw new Error("out of memory");
  return module;
}

async function fetchCounting(address: string, count: (bytes: number) => void) {
  let response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const reader = response.clone().body?.getReader();
  if (address.endsWith(".bin")) response = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  else if (response.headers.get("Content-Type") !== WASM["Content-Type"])
    response = new Response(response.body, { headers: WASM });

  async function drain() {
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) count(chunk.value.length);
  }
  return { response, whole: drain() };
}
