import { h, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test } from "vitest";
import { Draft } from "./draft";
import { offline, pass, server } from "./server.fake";
import { setStatus } from "./site/status";
import { useDocument } from "./useDocument";

type Note = Record<string, string>;

const root = document.createElement("div");
let draft: Draft<Note>;
let answers: unknown[];

function Screen() {
  draft = useDocument("note", "one");
  return null;
}

const after = (step: () => unknown, milliseconds = 0) =>
  act(async () => {
    step();
    await pass(milliseconds);
  });

const taken = (result: unknown) => ({ refusal: null, result });
const written = (result: string, revision: string, content: Note | null, clashes: object[] = []) =>
  taken({ result, now: { revision, content }, clashes });
const writes = () => server.requests.filter(({ path }) => path.endsWith("save-document")).map(({ body }) => body);
const type = (content: Note, milliseconds = 500) => after(() => draft.edit(content), milliseconds);
const otherTabSaves = () =>
  after(() => window.dispatchEvent(new StorageEvent("storage", { key: "swapfish.1.changed" })));

/** An answer that waits until the function is called. */
function held(answer: unknown) {
  let release = () => {};
  answers.push(new Promise((resolve) => (release = () => resolve(answer))));
  return () => after(release);
}

beforeEach(async () => {
  answers = [taken({ revision: "1", content: { a: "" } })];
  server.answer = () => answers.shift() ?? offline();
  act(() => render(h(Screen, {}), root));
  await after(() => undefined);
});

afterEach(async () => {
  setStatus({ unsaved: null });
  await draft.discard();
  act(() => render(null, root));
});

test("typing is saved after a pause, with the revision that it changes", async () => {
  answers.push(written("saved", "2", { a: "xy" }));
  await type({ a: "x" }, 100);
  expect(draft.status).toBe("saving");
  await type({ a: "xy" });
  expect(writes()).toMatchObject([{ content: { a: "xy" }, base: { revision: "1", content: { a: "" } } }]);
  expect([draft.status, draft.arrivals]).toEqual(["saved", 1]);
});

test("typing during a save is kept, and is merged with what that save brought", async () => {
  const answer = held(written("merged", "3", { a: "x", b: "theirs" }));
  answers.push(written("merged", "4", { a: "xy", b: "theirs" }));
  await type({ a: "x" });
  await type({ a: "xy" });
  expect(writes()).toHaveLength(1);
  await answer();
  expect(writes()[1]).toMatchObject({ content: { a: "xy" }, base: { revision: null, content: { a: "x" } } });
  expect(draft.content).toEqual({ a: "xy", b: "theirs" });
});

test("another tab's save is followed, but never over typing", async () => {
  answers.push(taken({ revision: "2", content: { a: "theirs" } }));
  await otherTabSaves();
  expect(draft.content).toEqual({ a: "theirs" });
  const answer = held(taken({ revision: "3", content: { a: "later" } }));
  await otherTabSaves();
  await type({ a: "mine" }, 0);
  await answer();
  expect(draft.content).toEqual({ a: "mine" });
  expect(writes()).toMatchObject([{ base: { revision: "2" } }]);
});

test("a clash waits for a choice", async () => {
  const clash = { id: "c", path: ["a"], mine: "x", theirs: "y" };
  answers.push(written("clash", "2", { a: "y" }, [clash]), written("merged", "2", { a: "y" }));
  await type({ a: "x" }, 10_000);
  expect([draft.status, draft.content, draft.clashes]).toEqual(["unsaved", { a: "x" }, [clash]]);
  await after(() => draft.choose(clash, "theirs"));
  expect(writes()[1]).toMatchObject({ choices: [{ clash: "c", side: "theirs" }] });
  expect([draft.status, draft.content]).toEqual(["saved", { a: "y" }]);
});

test("edits of what was deleted elsewhere stay on the page", async () => {
  answers.push(written("deleted", "2", null));
  await type({ a: "x" });
  expect([draft.status, draft.deleted, draft.content]).toEqual(["unsaved", true, { a: "x" }]);
});

test("after the page is left, a save with no answer goes again, and then what was typed since", async () => {
  await type({ a: "x" });
  expect(draft.status).toBe("unsaved");
  await type({ a: "xy" }, 0);
  await after(() => render(null, root));
  answers.push(written("saved", "2", { a: "x" }), written("saved", "3", { a: "xy" }));
  await after(() => undefined, 3_000);
  expect(writes().slice(-2)).toMatchObject([
    { content: { a: "x" } },
    { content: { a: "xy" }, base: { revision: "2" } },
  ]);
  expect([draft.status, sessionStorage.length]).toEqual(["saved", 0]);
});

test("a reload finds the edits that were not saved", async () => {
  await type({ a: "x" }, 0);
  expect(new Draft("note", "one")).toMatchObject({ content: { a: "x" }, edited: true });
});

test("with the site's storage full nothing is called saved, and a reload finds the edits", async () => {
  setStatus({ unsaved: "full" });
  answers.push(written("saved", "2", { a: "x" }));
  await type({ a: "x" });
  expect(draft.status).toBe("unsaved");
  expect(new Draft("note", "one")).toMatchObject({ content: { a: "x" }, edited: true });
});
