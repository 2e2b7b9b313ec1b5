/** Puts "Your first lesson" in the build, apart from the catalogs, so that only its readers fetch it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { catalogOf, flattened, languages } from "./messages.ts";

const SCREENSHOTS = join(import.meta.dirname, "../screenshots");

/** As JSON. The text names a button by its key, so it always says what the screen says. */
export function guideIn(language: string): string {
  const catalog = catalogOf(language);
  const messages = new Map(flattened(catalog));
  function label(_: string, key: string): string {
    const text = messages.get(key);
    if (!text || /\{\{|\$t\(/.test(text)) throw new Error(`${language}/guide.json: ${key} is not a plain message`);
    return text;
  }
  return JSON.stringify(catalog.guide, (_, part) =>
    typeof part === "string" ? part.replace(/\$t\((.+?)\)/g, label) : part,
  );
}

export const guide: Plugin = {
  name: "guide",
  generateBundle() {
    const emit = (name: string, source: string | Uint8Array) =>
      this.emitFile({ type: "asset", fileName: `assets/guide/${name}`, source });
    for (const language of languages()) emit(`${language}.json`, guideIn(language));
    for (const file of readdirSync(SCREENSHOTS).filter((each) => each.endsWith(".jpg")))
      emit(file, readFileSync(join(SCREENSHOTS, file)));
  },
};
