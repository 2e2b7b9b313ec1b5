import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Role, RoomConnection } from "./connection";
import { deviceKey } from "./key";
import { problemOf } from "./problems";
import { USUAL_FAMILY } from "./protocol";
import { offline, pass, refused, server } from "./server.fake";

const at = (version: number) => ({ version, clock: 0, view: { turn: version, hand: [7] } });
const FINISH = { kind: "finish" } as const;
const [onUpdate, onProblem] = [vi.fn(), vi.fn()];
let connection: RoomConnection<unknown>;

async function watch(role: Role = "pupil") {
  connection = new RoomConnection("ABC123", role, onUpdate, onProblem);
  connection.start();
  await pass();
}

async function watchBySocket(role?: Role) {
  await watch(role);
  return server.accept(at(1));
}

beforeEach(() => {
  vi.clearAllMocks();
  server.answer = ({ method }) => (method === "POST" ? { refusal: null, update: at(2) } : at(1));
});

afterEach(() => connection.stop());

test("it polls once, then opens a socket with the device's key and follows its changes", async () => {
  const socket = await watchBySocket();
  expect(socket.url).toMatch(/^ws:.*\/api\/rooms\/ABC123\/socket\?as=pupil$/);
  expect(socket.sent).toEqual([deviceKey()]);
  socket.push({ version: 2, clock: 50, changes: { turn: 9 } });
  expect(onUpdate).toHaveBeenLastCalledWith({ version: 2, clock: 50, view: { turn: 9, hand: [7] } });
  await pass(3000);
  expect(server.requests).toHaveLength(1);
});

test("it polls for as long as the socket does not open", async () => {
  await watch();
  server.answer = () => at(5);
  await pass(1000);
  expect(onUpdate).toHaveBeenLastCalledWith(at(5));
});

test("a socket that leaves a heartbeat unanswered gives way to polling, and is tried again later", async () => {
  const socket = await watchBySocket("teacher");
  server.answer = () => at(5);
  await pass(3200);
  expect(socket.sent).toEqual([deviceKey(), "", ""]);
  expect(onUpdate).toHaveBeenLastCalledWith(at(5));
  expect(server.sockets).toHaveLength(1);
  await pass(2000);
  expect(server.sockets).toHaveLength(2);
});

test("a command over the socket resolves to its own answer", async () => {
  const socket = await watchBySocket();
  const sending = connection.send(FINISH);
  const { id } = JSON.parse(socket.sent[1] ?? "");
  const answers = [
    { id: "another", refusal: null, trouble: null },
    { id, refusal: { code: "frozen" }, trouble: null },
  ];
  socket.push({ version: 1, clock: 0, answers });
  expect(await sending).toEqual({ code: "frozen" });
  expect(server.posts()).toEqual([]);
});

test("a command that the room could not save rejects", async () => {
  const socket = await watchBySocket();
  const sending = connection.send(FINISH).catch(problemOf);
  const { id } = JSON.parse(socket.sent[1] ?? "");
  socket.push({ version: 1, clock: 0, answers: [{ id, refusal: null, trouble: { code: "not-saved" } }] });
  expect(await sending).toEqual({ code: "not-saved" });
});

test("a command whose socket closes is posted under the same id", async () => {
  const socket = await watchBySocket();
  const sending = connection.send(FINISH);
  socket.onclose?.();
  expect(await sending).toBeNull();
  expect(server.posts().map(({ body }) => body)).toEqual([JSON.parse(socket.sent[1] ?? "")]);
  expect(onUpdate).toHaveBeenLastCalledWith(at(2));
});

test("a posted command whose answer is lost is sent again under the same id", async () => {
  await watchBySocket("player");
  server.answer = () => (server.posts().length < 3 ? offline() : { refusal: null, update: at(2) });
  const sending = connection.send(FINISH);
  await pass(1500);
  expect(await sending).toBeNull();
  await connection.send(FINISH);
  const [first, ...later] = server.posts().map(({ body }) => body?.id);
  expect(later.map((id) => id === first)).toEqual([true, true, false]);
});

test.each([
  ["unreachable", offline, 9],
  ["no-class", () => refused("no-class"), 1],
])("a command gives up as %s", async (code, answer, tries) => {
  await watch();
  server.answer = answer;
  const sending = connection.send(FINISH).catch(problemOf);
  await pass(10_000);
  expect(await sending).toMatchObject({ code });
  expect(server.posts()).toHaveLength(tries);
});

test("a setup is posted to its own route, being too large for the socket", async () => {
  await watchBySocket("teacher");
  await connection.send({ kind: "configure", setup: USUAL_FAMILY });
  expect(server.posts().map(({ path }) => path)).toEqual(["api/rooms/ABC123/setup?as=teacher"]);
});

test("a class that is gone is reported, and seldom asked for", async () => {
  server.answer = () => refused("no-class");
  await watch();
  await pass(6000);
  expect(onProblem).toHaveBeenLastCalledWith({ code: "no-class" });
  expect(server.requests).toHaveLength(2);
});

test("a hidden page is silent until it is shown", async () => {
  const socket = await watchBySocket();
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  await pass(20_000);
  expect(socket.sent).toHaveLength(1);
  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event("visibilitychange"));
  expect(socket.sent).toHaveLength(2);
});

test("an answer that arrives after stopping is dropped", async () => {
  server.answer = () => new Promise((resolve) => setTimeout(() => resolve(at(1)), 500));
  await watch();
  connection.stop();
  await pass(5000);
  expect(onUpdate).not.toHaveBeenCalled();
  expect(server.sockets).toEqual([]);
  expect(server.requests).toHaveLength(1);
});
