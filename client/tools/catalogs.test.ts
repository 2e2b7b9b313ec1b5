/** Every language has every message, and every message is used. */
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ANIMALS } from "../src/backend/protocol.ts";
import { LANGUAGES } from "../src/messages/languages.ts";
import { translator } from "../src/messages/translator.ts";
import { catalogOf, flattened, languages, messagesOf, valuesOf } from "./messages.ts";

const SHARED_FORMATS = ["capital", "commas", "list", "number"];
const ENGLISH_EVERYWHERE = ["teacher.deckList.example"];
const READ_BY_THE_SITE_BUILDER = ["site.cannotRun"];

/** Grammar is each language's own, so it is not compared. */
function messagesIn(language: string) {
  const { grammar, ...topics } = catalogOf(language);
  return messagesOf(topics);
}

const english = messagesIn("en");
const keysWhere = (messages: typeof english, wrong: (forms: Record<string, string>, key: string) => unknown) =>
  [...messages].filter(([key, forms]) => wrong(forms, key)).map(([key]) => key);

function sources(...patterns: string[]): string {
  const files = globSync(patterns.map((pattern) => join(import.meta.dirname, "../..", pattern)));
  const written = files.filter((file) => !/(\.test\.tsx?|messages.keys\.ts)$/.test(file));
  return written.map((file) => readFileSync(file, "utf8")).join("\n");
}

test("each folder is a language on offer, and the other way round", () => {
  expect(languages().sort()).toEqual(Object.keys(LANGUAGES).sort());
});

describe.each(languages())("%s", (language) => {
  const catalog = catalogOf(language);
  const messages = messagesIn(language);

  test("has the keys that English has, and no others", () => {
    expect(keysWhere(english, (_, key) => !messages.has(key))).toEqual([]);
    expect(keysWhere(messages, (_, key) => !english.has(key))).toEqual([]);
    expect(flattened(catalog).filter(([, text]) => !text.trim())).toEqual([]);
  });

  test("has the placeholders that English has", () => {
    const taken = (forms: Record<string, string> = {}) => Object.keys(valuesOf(forms)).sort().join();
    // The count may choose a form without being shown, in one language and not in another.
    const apartFromCount = (forms?: Record<string, string>) => taken({ ...forms, other: `${forms?.other}{{count}}` });
    const shown = (forms: Record<string, string> = {}) => /\{\{count\b/.test(forms.other ?? forms[""] ?? "");
    const differs = (forms: Record<string, string>, key: string) =>
      apartFromCount(forms) !== apartFromCount(english.get(key)) ||
      shown(forms) !== shown(english.get(key)) ||
      (valuesOf(forms).count && !valuesOf(english.get(key) ?? {}).count);
    expect(keysWhere(messages, differs)).toEqual([]);
  });

  test("has every plural form that its numbers need", () => {
    const rules = new Intl.PluralRules(language);
    const needed = ["other", ...Array.from({ length: 1000 }, (_, count) => rules.select(count))];
    const lacksOne = (forms: Record<string, string>, key: string) => {
      const inEnglish = english.get(key) ?? forms;
      if ("zero" in inEnglish && !("zero" in forms)) return true;
      return !("" in forms && "" in inEnglish) && needed.some((form) => !(form in forms));
    };
    expect(keysWhere(messagesOf(catalog), lacksOne)).toEqual([]);
  });

  test("uses only formats and nested keys that exist", () => {
    const formats = [...SHARED_FORMATS, ...Object.keys(catalog.grammar.formats)];
    const translate = translator(language, catalog);
    const texts = flattened(catalog)
      .map(([, text]) => text)
      .join("\n");
    const named = [...texts.matchAll(/\{\{\w+,([\w, ]+)/g)].flatMap(([, names]) => names.match(/\w+/g));
    const nested = [...texts.matchAll(/\$t\(([\w.-]+)/g)].map(([, key]) => key);
    expect(formats).toEqual(expect.arrayContaining(["inList", "lastInList", ...named]));
    expect(nested.filter((key) => !translate(key, { count: 2 }))).toEqual([]);
  });

  test.skipIf(language === "en")("leaves no sentence in English", () => {
    const same = (forms: Record<string, string>, key: string) =>
      Object.entries(forms).some(
        ([form, text]) => text === english.get(key)?.[form] && /[A-Za-z]{2} [a-z]{2}/.test(text),
      );
    expect(keysWhere(messages, same)).toEqual(ENGLISH_EVERYWHERE);
  });
});

test("every animal has a name", () => {
  expect(Object.keys(catalogOf("en").animals).sort()).toEqual(Object.keys(ANIMALS).sort());
});

test("every key is used", () => {
  const source = sources("client/src/**/*.{ts,tsx}", "src/swapfish/**/*.{py,typ}", "src/swapfish/words/data/packs.csv");
  const quoted = new Set([...source.matchAll(/(?<=")[\w.-]+(?=")/g)].map(([text]) => text));
  const words = new Set([...quoted, ...source.match(/\w+/g), ...source.match(/^[\w-]+(?=,)/gm)]);
  // In a key that is built, such as `menu.paces.${pace}`, each part that is filled in must occur in the source.
  const built = [...source.matchAll(/\b(?:t|lookUp)\(\s*`([^`]+)`/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{.*?\}/g, "([\\w-]+)")}$`),
  );
  const occurs = (part: string) => words.has(part) || words.has(part.toUpperCase().replaceAll("-", "_"));
  const used = (key: string) => quoted.has(key) || built.some((pattern) => pattern.exec(key)?.slice(1).every(occurs));
  // The guide's page shows every step that it is given.
  const unused = [...english.keys()].filter((key) => !used(key) && !key.startsWith("guide."));
  expect(unused).toEqual(READ_BY_THE_SITE_BUILDER);
});

test("children's Japanese is in kana", () => {
  const forChildren = /^(animals|gofish|players|trading|pupil|boards|kit\.goFish|classroom\.(pupil|results))\./;
  const forAdults = /^(gofish\.levels\.(skills|standards)|kit\.goFish\.rules\.(tables|letters))/;
  const texts = flattened(catalogOf("ja")).filter(([key]) => forChildren.test(key) && !forAdults.test(key));
  expect(texts.length).toBeGreaterThan(200);
  expect(texts.filter(([, text]) => /[\u4e00-\u9fff]/.test(text))).toEqual([]);
});
