/**
 * A language is its folder in src/swapfish/messages, and a line here: its own name for itself, and the region whose
 * voice is preferred.
 */
export const LANGUAGES = {
  en: { name: "English", voice: "en-us" },
  ja: { name: "にほんご", voice: "ja-jp" },
  es: { name: "Español", voice: "es-us" },
};

export type Language = keyof typeof LANGUAGES;
