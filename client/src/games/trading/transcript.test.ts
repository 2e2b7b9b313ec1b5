import { expect, test } from "vitest";
import type { Script, TalkView } from "../../backend/protocol";
import { elided, lineFor } from "./phrases";
import { transcriptOf } from "./transcript";

const scriptWith = (opener: string, give: string): Script => ({
  name: "i-like",
  lines: { form: "liked", opener, request: "I like ___.", give, keep: "Sorry!", lack: "No." },
  filled: { request: { egg: "I like eggs." }, give: {}, keep: {}, lack: {} },
});
const asked = { seat: 0, phrase: "want", word: "egg" } as const;
const given = { seat: 1, phrase: "ok", word: "egg" } as const;

function said(script: Script, changes: Partial<TalkView>, confirmed = false) {
  const talk = {
    partner: 1,
    lines: [],
    gives: [],
    gets: [],
    may_want: false,
    must_answer: false,
    may_confirm: false,
    ...changes,
  };
  return transcriptOf(script, talk, 0, confirmed, null).map(({ seat, phrase }) => `${seat} ${phrase}`);
}

test("whoever is asked opens, once before each request", () => {
  const script = scriptWith("What do you like?", "OK");
  expect(said(script, { may_want: true })).toEqual(["1 hello", "1 opener"]);
  expect(said(script, { lines: [asked] })).toEqual(["1 hello", "1 opener", "0 want"]);
  expect(said(script, { lines: [asked, given] })).toEqual(["1 hello", "1 opener", "0 want", "1 ok", "0 opener"]);
});

test("a card is handed over in words only once", () => {
  expect(said(scriptWith("", "OK"), {}, true)).toEqual(["1 hello", "0 here-you-are"]);
  expect(said(scriptWith("", "Sure. Here you are."), {}, true)).toEqual(["1 hello"]);
});

test("a line with no blank is the same for every word", () => {
  expect(lineFor(scriptWith("", "OK"), "give", "constructor")).toBe("OK");
});

test("a blank is elided with its full stop, but not its question mark", () => {
  expect(["I want ___.", "Do you have ___?", "___, please."].map(elided)).toEqual([
    "I want…",
    "Do you have…?",
    "…, please.",
  ]);
});
