import { useEffect, useState } from "preact/hooks";
import { LANGUAGE_CHANGED, language } from "../messages";

/** Draws the caller, and so everything inside it, again when another language is chosen. */
export function useLanguage(): void {
  const [, follow] = useState(language);
  useEffect(() => {
    const changed = () => follow(language);
    window.addEventListener(LANGUAGE_CHANGED, changed);
    return () => window.removeEventListener(LANGUAGE_CHANGED, changed);
  }, []);
  document.documentElement.lang = language;
}
