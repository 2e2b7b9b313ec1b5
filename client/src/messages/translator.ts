/** Sets i18next up over one language's catalog. */
import { createInstance } from "i18next";

export interface Catalog {
  grammar: {
    comma: string;
    /**
     * The language's own formats, as in `{{value, article}}`. The first pattern that matches the whole value, in either
     * case, gives the text, in which `$&` is the value. Lists are joined by the formats `inList` and `lastInList`.
     */
    formats: Record<string, Record<string, string>>;
  };
}

/** Gives nothing for a key that the catalog lacks. */
export type Translator = (key: string, values?: object) => string | undefined;

// i18next looks for `$t(…)` after it has put the values in, so their dollar signs pass through it as a noncharacter.
const DOLLAR = "\uFDD0";

function formatted(value: unknown, patterns: Record<string, string> = {}): string {
  const text = String(value);
  const found = Object.entries(patterns).find(([pattern]) => new RegExp(`^(?:${pattern})$`, "is").test(text));
  return found ? found[1].split("$&").join(text) : text;
}

export function translator(language: string, catalog: Catalog): Translator {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation: catalog } },
    initAsync: false,
    nsSeparator: false,
    interpolation: { escape: (text) => text.replace(/\$/g, DOLLAR) },
  });

  const { comma, formats } = catalog.grammar;
  const { formatter } = i18n.services;
  for (const [name, patterns] of Object.entries(formats)) formatter?.add(name, (value) => formatted(value, patterns));
  formatter?.add("capital", (text: string) => text.replace(/^[¿¡]?./, (start) => start.toUpperCase()));
  formatter?.add("commas", (items: unknown[], _, options) => items.join(options.with ?? comma));
  // In place of i18next's own, since Safari 14.0 has no Intl.ListFormat.
  formatter?.add("list", (items: unknown[]) =>
    items
      .map((item, at) => (at ? formatted(item, at === items.length - 1 ? formats.lastInList : formats.inList) : item))
      .join(""),
  );

  return (key, values = {}) => {
    // Under `replace`, a value named like one of i18next's options is not taken for it.
    const options = { replace: values, count: (values as { count?: number }).count };
    return i18n.exists(key, options) ? i18n.t(key, options).split(DOLLAR).join("$") : undefined;
  };
}
