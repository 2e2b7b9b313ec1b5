/** Starts Pyodide from the site's own folder. */

import type { Start } from "../messages";
import type { Pyodide } from "./api";

const ARCHIVE = "/swapfish.zip";
const CHARDET = "/chardet.zip";
const WASM = { "Content-Type": "application/wasm" };

/** Only a teacher's file needs it. Resolves to false if it could not be fetched. */
export async function addChardet(python: Pyodide, { app }: Start): Promise<boolean> {
  try {
    const response = await fetch(`${app}chardet.zip`);
    if (!response.ok) return false;
    python.FS.writeFile(CHARDET, new Uint8Array(await response.arrayBuffer()));
  } catch {
    return false;
  }
  python.runPython(`import sys; sys.path.append("${CHARDET}")`);
  return true;
}

export async function startPyodide({ app, pyodide, bytes }: Start, onShare: (share: number) => void) {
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
    self.fetch = async (address) => (await fetched.get(String(address)))?.response ?? plainFetch(address);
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
    const python: Pyodide = await loadPyodide({ indexURL: pyodide, stdLibURL: addresses[1], createPyodideModule });
    python.FS.writeFile(ARCHIVE, new Uint8Array(await (await fetch(addresses[2])).arrayBuffer()));
    python.runPython(`import sys; sys.path.insert(0, "${ARCHIVE}")`);
    return python;
  }
  return Promise.race([load(), failure]);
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
