/**
 * Python's memory as it is with Swapfish imported and nothing of the user's opened, kept so that the next visit can
 * begin there. It is 31 MB, so each device makes its own. Without one, Python starts plainly.
 */
import type { Start } from "../messages";

const CHECKSUM = "X-Checksum";
// What the user saves comes first.
const ROOM_NEEDED = 200_000_000;

/** The folders' names pin our code and Pyodide's. The browser decides which trampoline the memory points to. */
const keyOf = ({ app, pyodide }: Start) => `${app}snapshot?${new URLSearchParams([[pyodide, navigator.userAgent]])}`;

/** Pyodide checks only the first bytes, and damaged memory could go on to damage the database. */
function checksum(memory: Uint8Array): string {
  const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length >> 2);
  let sum = memory.length;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + (words[at] ?? 0)) | 0;
  return `${sum}`;
}

/** One that is damaged, or is another version's, is dropped. */
export async function keptSnapshot(start: Start): Promise<Uint8Array | undefined> {
  try {
    const kept = await caches.match(keyOf(start), { cacheName: start.snapshots });
    const memory = kept && new Uint8Array(await kept.arrayBuffer());
    if (memory && checksum(memory) === kept.headers.get(CHECKSUM)) return memory;
    await caches.delete(start.snapshots);
  } catch {
    // Storage is blocked, or this is plain HTTP.
  }
}

/** Resolves to whether it was kept. */
export async function keepSnapshot(start: Start, memory: Uint8Array<ArrayBuffer>): Promise<boolean> {
  try {
    // Safari gives no estimate before version 17.
    const { quota = Number.POSITIVE_INFINITY, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < ROOM_NEEDED) return false;
    const cache = await caches.open(start.snapshots);
    await cache.put(keyOf(start), new Response(memory, { headers: { [CHECKSUM]: checksum(memory) } }));
    return true;
  } catch {
    return false;
  }
}
