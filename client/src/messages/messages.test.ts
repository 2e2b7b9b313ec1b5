import { afterEach, describe, expect, test, vi } from "vitest";
import type { Problem } from "../backend/protocol";
import { recall } from "../backend/remembered";
import { chooseLanguage, language, t } from ".";
import { explain } from "./explain";
import { whoWins } from "./names";
import { translator } from "./translator";

afterEach(async () => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  await chooseLanguage("en");
});

describe("grammar", () => {
  test("English picks its article, and spells small numbers", () => {
    expect([7, 8, 18, 28].map((value) => t("gofish.askFor", { value }))).toEqual([
      "Ask for a 7",
      "Ask for an 8",
      "Ask for an 18",
      "Ask for a 28",
    ]);
    expect(t("trading.ofAKind", { alike: 3 })).toBe("Three of a kind!");
    expect(t("gofish.tooFew", { sum: "1 + 2 = 3", count: 12 })).toBe("1 + 2 = 3, 12 more to go");
  });

  test("each count in a sentence has its own plural", () => {
    expect(t("planning.trading.summary", { words: 1, cards: 8, left: 0 })).toBe("1 word, 8 cards, 0 left over");
    expect(t("gofish.leftOver", { count: 0 })).toBe("No card left over!");
  });

  test.each([
    ["en", "Fox, Owl and Iguana win!"],
    ["es", "¡Ganan Fox, Owl e Iguana!"],
    ["ja", "Foxと Owlと Iguanaの かち！"],
  ] as const)("%s makes a list without Intl.ListFormat", async (tag, sentence) => {
    vi.stubGlobal("Intl", Object.create(Intl, { ListFormat: { value: undefined } }));
    await chooseLanguage(tag);
    expect(whoWins(["Fox", "Owl", "Iguana"])).toBe(sentence);
  });
});

test("tsc refuses a wrong key or wrong values", () => {
  // @ts-expect-error: there is no such key
  expect(t("common.nothing")).toBe("common.nothing");
  // @ts-expect-error: the value is called `name`
  expect(t("gofish.passTo", { who: "Fox" })).toBe("Pass to {{name}}");
});

describe.each(["{{name}}", "{{count}}", "$t(common.home)", "$t(", "$& $1 $$", "<b>&amp;", 'a, "b"'])("%s", (text) => {
  test("stays as it is in a name, a word and a list", () => {
    expect(t("gofish.said", { name: text, words: text })).toBe(`${text}: ${text}`);
    expect(t("trading.worth", { word: text, count: 2 })).toBe(`${text}, 2 points`);
    expect(t("trading.got", { words: [text, text, text] })).toBe(`You got ${text}, ${text} and ${text}.`);
  });

  test("stays as it is beside a nested message", () => {
    const catalog = { grammar: { comma: "", formats: {} }, inner: "in {{name}}", outer: "{{name}} $t(inner)" };
    expect(translator("en", catalog)("outer", { name: text })).toBe(`${text} in ${text}`);
  });
});

describe("choosing a language", () => {
  test("fetches that one alone, and remembers it", async () => {
    const fetched = vi.spyOn(globalThis, "fetch");
    await chooseLanguage("es");
    expect(fetched.mock.calls.map(([address]) => address)).toEqual([expect.stringMatching(/messages-es\.json$/)]);
    expect([language, recall("language"), t("common.play")]).toEqual(["es", "es", "Jugar"]);
  });

  test.each([
    () => Promise.reject(new TypeError("offline")),
    async () => new Response("", { status: 404 }),
    async () => new Response("<html>"),
  ])("leaves the old one if the fetch fails, and can be tried again (%#)", async (failure) => {
    await chooseLanguage("es");
    vi.spyOn(globalThis, "fetch").mockImplementationOnce(failure);
    await expect(chooseLanguage("ja")).rejects.toThrow();
    expect([language, recall("language"), t("common.play")]).toEqual(["es", "es", "Jugar"]);
    await chooseLanguage("ja");
    expect(language).toBe("ja");
  });

  test("keeps the later choice when the earlier arrives last", async () => {
    const [fetchNow, release] = [fetch, [] as (() => void)[]];
    const held = new Promise<void>((resolve) => release.push(resolve));
    vi.spyOn(globalThis, "fetch").mockImplementationOnce((address) => held.then(() => fetchNow(address)));
    const earlier = chooseLanguage("ja");
    await chooseLanguage("es");
    release[0]?.();
    await earlier;
    expect([language, recall("language")]).toEqual(["es", "es"]);
  });

  test("starts in English if the remembered one cannot be fetched, and still remembers it", async () => {
    await chooseLanguage("ja");
    vi.resetModules();
    const fresh = await import(".");
    vi.spyOn(globalThis, "fetch").mockRejectedValueOnce(new TypeError("offline"));
    await fresh.startMessages();
    expect([fresh.t("common.play"), recall("language")]).toEqual(["Play", "ja"]);
  });
});

describe("explain", () => {
  const problem = (fields: Partial<Problem>): Problem => ({
    code: "other",
    message: "in English",
    details: {},
    reason: "",
    parts: {},
    ...fields,
  });

  test("prefers the words for a child", () => {
    expect(explain(problem({ code: "class-full", details: { most: 40 } }))).toBe("A class has at most 40 pupils.");
  });

  test("says in the reader's language that something failed, if it knows no more", async () => {
    await chooseLanguage("es");
    expect(explain(problem({ reason: "from-a-newer-server" }))).toBe("No se pudo hacer.");
  });

  test.each([
    ["en", /^The photo of \$t\(x\) cannot be used: the picture is 9,000 × 8,000 pixels, .* copy\.$/],
    ["es", /^La foto de \$t\(x\) no se puede usar: la imagen mide 9000 × 8000 píxeles, .* pequeña\.$/],
    ["ja", /^\$t\(x\)の写真は使えません。画像が大きすぎます（9,000 × 8,000 ピクセル）[^a-z]*。$/],
  ] as const)("makes one %s sentence of a problem and its cause", async (tag, sentence) => {
    await chooseLanguage(tag);
    const cause = problem({ reason: "too-many-pixels", details: { width: 9000, height: 8000, millions: 50 } });
    const framed = problem({ reason: "unusable-photo", details: { text: "$t(x)" }, parts: { cause } });
    expect(explain(framed)).toMatch(sentence);
  });
});
