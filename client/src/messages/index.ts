import { recall, remember } from "../backend/remembered";
import { en } from "./en";
import { es } from "./es";
import { ja } from "./ja";

export type Catalog = typeof en;

/** Each language under its own name for itself. */
export const LANGUAGES = { en: "English", ja: "にほんご", es: "Español" };
export type Language = keyof typeof LANGUAGES;

const CATALOGS: Record<Language, Catalog> = { en, ja, es };

const known = (tag: unknown): tag is Language => Object.keys(LANGUAGES).includes(tag as string);

/** The one that was chosen on this device, or else the first of the browser's that we have. */
export let language = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))].find(known) ?? "en";

/** Every word that the client shows comes from here. Read it while drawing, since the language can change. */
export let t = CATALOGS[language];

export const LANGUAGE_CHANGED = "swapfish-language";

export function chooseLanguage(chosen: Language): void {
  language = chosen;
  t = CATALOGS[chosen];
  remember("language", chosen);
  window.dispatchEvent(new Event(LANGUAGE_CHANGED));
}

// A projector's window follows the choice made in the teacher's.
window.addEventListener("storage", () => {
  const chosen = recall("language");
  if (known(chosen) && chosen !== language) chooseLanguage(chosen);
});
