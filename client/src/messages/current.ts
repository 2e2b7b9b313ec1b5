/** The language that is showing, and its messages. */
import { recall, remember } from "../backend/remembered";
import type { Messages } from "./keys";
import { LANGUAGES, type Language } from "./languages";
import { type Catalog, type Translator, translator } from "./translator";

type Key = keyof Messages;

/** `KeysUnder<"common.menu.paces">` is "slow" | "normal" | "quick". */
export type KeysUnder<Group extends string, K = Key> = K extends `${Group}.${infer Name}` ? Name : never;

/** What the message needs. If the key may be any of several, what all of them need. */
type Values<K extends Key> = (K extends unknown ? (values: Messages[K]) => void : never) extends (all: infer V) => void
  ? V
  : never;

export const LANGUAGE_CHANGED = "swapfish-language";
const RETRY_AFTER = 2_000;
const PATIENCE = 30_000;

export let language: Language = "en";
let wanted: Language = language;
let translate: Translator | undefined;
let atHand: Record<string, Catalog> = {};

/** Call it while drawing, since the language can change. */
export function t<K extends Key>(key: K, ...values: unknown extends Values<K> ? [] : [Values<K>]): string;
export function t(key: string, values?: object): string {
  return lookUp(key, values) ?? key;
}

/** For a key that is made from data, and so may have no message. */
export const lookUp = (key: string, values?: object) => translate?.(key, values);

const known = (tag: unknown): tag is Language => Object.keys(LANGUAGES).includes(tag as string);

async function fetched(tag: Language): Promise<Catalog> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE);
  // Not `import()`, since a browser may remember that an import failed and never try it again.
  const response = await fetch(new URL(/* @vite-ignore */ `messages-${tag}.json`, import.meta.url).href, {
    signal: abort.signal,
  });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/** Rejects if the catalog cannot be fetched, and the language stays as it was. */
async function load(tag: Language): Promise<void> {
  wanted = tag;
  const catalog = atHand[tag] ?? (await fetched(tag));
  if (tag !== wanted) return;
  translate = translator(tag, catalog);
  language = tag;
  window.dispatchEvent(new Event(LANGUAGE_CHANGED));
}

export async function chooseLanguage(chosen: Language): Promise<void> {
  await load(chosen);
  if (language === chosen) remember("language", chosen);
}

/** Resolves once there are words to show: in the language chosen on this device, or the browser's, or English. */
export async function startMessages(bundled: Record<string, Catalog> = {}): Promise<void> {
  atHand = bundled;
  const preferred = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])].find(known) ?? "en";
  while (!translate) {
    await load(preferred)
      .catch(() => load("en"))
      .catch(() => new Promise((resume) => setTimeout(resume, RETRY_AFTER)));
  }

  // A projector's window follows the choice made in the teacher's.
  window.addEventListener("storage", () => {
    const chosen = recall("language");
    if (known(chosen) && chosen !== language) load(chosen).catch(() => undefined);
  });
}
