/** The worker that makes one PDF. All that it fetches is in one folder, which `swapfish.browser.typesetter` writes. */

import type * as Typst from "@myriaddreamin/typst-ts-web-compiler";

export interface TypstRequest {
  job: Blob;
  folder: string;
  /** The size of the folder's archives. */
  bytes: number;
}

export type TypstReport =
  | { kind: "progress"; share: number | null }
  | { kind: "done"; pdf: Uint8Array<ArrayBuffer> }
  | { kind: "not-fetched" | "failed"; cause: string };

/** Both kinds of picture are by the templates' names for them: a drawing's path, or a photo in base 64. */
interface Job {
  main: string;
  inputs: Record<string, string>;
  drawings: Record<string, string>;
  photos: Record<string, string>;
}

const FULL_DIAGNOSTICS = 3;

const report = (message: TypstReport) => postMessage(message);

async function fetchAll({ folder, bytes }: TypstRequest) {
  let [received, shown] = [0, 0];
  async function fetchCounting(name: string): Promise<Blob> {
    const response = await fetch(folder + name);
    const reader = response.body?.getReader();
    if (!response.ok || !reader) throw new Error(`${name}: ${response.status}`);
    const chunks = [];
    for (let chunk = await reader.read(); chunk.value; chunk = await reader.read()) {
      chunks.push(chunk.value);
      received += chunk.value.length;
      if (received / bytes - shown < 0.01) continue;
      shown = Math.min(1, received / bytes);
      report({ kind: "progress", share: shown });
    }
    return new Blob(chunks);
  }
  const [typst, wasm, fonts, templates, drawings] = await Promise.all([
    import(/* @vite-ignore */ `${folder}typst.js`) as Promise<typeof Typst>,
    fetchCounting("typst.bin"),
    fetchCounting("fonts.bin"),
    fetchCounting("templates.bin"),
    fetchCounting("drawings.bin"),
  ]);
  // A school's filter may answer with a page of its own.
  if (received !== bytes) throw new Error(`${received} bytes came, not ${bytes}`);
  return { typst, wasm, fonts, templates, drawings };
}

async function compile(job: Job, { typst, wasm, fonts, templates, drawings }: Awaited<ReturnType<typeof fetchAll>>) {
  const unzipped = new Response(wasm.stream().pipeThrough(new DecompressionStream("gzip")));
  await typst.default({ module_or_path: await unzipped.arrayBuffer() });
  async function untar(archive: Blob) {
    const files = new Map<string, Uint8Array>();
    const add = (path: string, content: Uint8Array) => files.set(path, content);
    new typst.ProxyContext(null).untar(new Uint8Array(await archive.arrayBuffer()), add);
    return files;
  }

  const builder = new typst.TypstCompilerBuilder();
  for (const font of (await untar(fonts)).values()) await builder.add_raw_font(font);
  const compiler = await builder.build();
  for (const [path, template] of await untar(templates)) compiler.map_shadow(`/${path}`, template);
  const drawn = await untar(drawings);
  const addPicture = (name: string, content?: Uint8Array) =>
    content && compiler.map_shadow(`/pictures/${name}`, content);
  for (const [name, path] of Object.entries(job.drawings)) addPicture(name, drawn.get(path));
  for (const [name, photo] of Object.entries(job.photos)) addPicture(name, fromBase64(photo));

  const { result, diagnostics } = compiler.compile(`/${job.main}`, Object.entries(job.inputs), "pdf", FULL_DIAGNOSTICS);
  if (!result) throw new Error(JSON.stringify(diagnostics));
  return result as Uint8Array<ArrayBuffer>;
}

const fromBase64 = (text: string) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

self.onmessage = async ({ data: request }: MessageEvent<TypstRequest>) => {
  let failure: "not-fetched" | "failed" = "not-fetched";
  try {
    const files = await fetchAll(request);
    failure = "failed";
    report({ kind: "progress", share: null });
    report({ kind: "done", pdf: await compile(JSON.parse(await request.job.text()), files) });
  } catch (error) {
    report({ kind: failure, cause: String(error) });
  }
};
