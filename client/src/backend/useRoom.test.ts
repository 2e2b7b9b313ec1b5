import { h, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test } from "vitest";
import type { Role } from "./connection";
import { offline, pass, refused, server } from "./server.fake";
import { useRoom } from "./useRoom";

const at = (version: number, note = "", clock = 0) => ({ version, clock, view: { note } });
const FINISH = { kind: "finish" } as const;
const root = document.createElement("div");
let room: ReturnType<typeof useRoom>;

function Screen({ as, paused }: { as: Role; paused?: boolean }) {
  room = useRoom("ABC123", as, paused);
  return null;
}

/** Runs a step, then lets requests, drawing and effects catch up. */
const after = (step: () => unknown, milliseconds = 0) =>
  act(async () => {
    step();
    await pass(milliseconds);
  });

async function show(as: Role, paused?: boolean) {
  act(() => render(h(Screen, { as, paused }), root));
  await after(() => undefined);
}

beforeEach(() => {
  server.answer = ({ method }) => (method === "POST" ? { refusal: null, update: at(2, "answered") } : at(1, "first"));
});

afterEach(() => act(() => render(null, root)));

test("an answer that a later push has overtaken does not replace the view", async () => {
  await show("player");
  await after(() => server.accept(at(3, "pushed")));
  await after(() => room.send(FINISH));
  expect(server.posts()).toHaveLength(1);
  expect(room.view).toEqual({ note: "pushed" });
});

test("at the same version a pupil keeps the very same view, and takes the clock", async () => {
  await show("pupil");
  const before = room.view;
  await after(() => server.accept(at(1, "first", 900)));
  expect(room.view).toBe(before);
  expect(room.clock).toBe(900);
});

test("at the same version a teacher takes the new view, which says who is online", async () => {
  await show("teacher");
  await after(() => server.accept(at(1, "one is offline")));
  expect(room.view).toEqual({ note: "one is offline" });
});

test.each([
  ["player", 1],
  ["pupil", 1],
  ["teacher", 2],
] as const)("a %s's double tap sends %i", async (role, sent) => {
  await show(role);
  await after(() => [room.send(FINISH), room.send(FINISH)]);
  expect(server.posts()).toHaveLength(sent);
});

test("the view outlasts a lost connection, whose problem clears when it is back", async () => {
  await show("pupil");
  server.answer = offline;
  await after(() => undefined, 1000);
  expect(room.problems.connection?.code).toBe("unreachable");
  expect(room.view).toEqual({ note: "first" });
  server.answer = () => at(1, "first");
  await after(() => undefined, 1000);
  expect(room.problems.connection).toBeNull();
});

test("a teacher who is shut out loses the view", async () => {
  await show("teacher");
  server.answer = () => refused("not-the-teacher", 403);
  await after(() => undefined, 1000);
  expect(room.view).toBeNull();
  expect(room.problems.connection?.code).toBe("not-the-teacher");
});

test("a teacher's refused command is shown for a while", async () => {
  await show("teacher");
  server.answer = ({ method }) => (method === "POST" ? { refusal: { code: "too-few" }, update: at(1) } : at(1));
  await after(() => room.send(FINISH));
  expect(room.problems.command?.code).toBe("too-few");
  await after(() => undefined, 8000);
  expect(room.problems.command).toBeNull();
});

test("while paused the room hears only commands, and then watching resumes", async () => {
  await show("player");
  await show("player", true);
  await after(() => room.send(FINISH), 5000);
  expect(server.requests.map(({ method }) => method)).toEqual(["GET", "POST"]);
  expect(room.view).toEqual({ note: "answered" });
  server.answer = () => at(4, "resumed");
  await show("player", false);
  expect(room.view).toEqual({ note: "resumed" });
});
