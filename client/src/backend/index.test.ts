import { expect, test } from "vitest";
import { backend } from ".";
import { problemOf } from "./problems";
import { USUAL_GO_FISH } from "./protocol";
import { pass, server } from "./server.fake";

const DECK = { id: "d", name: "Fruit", words: [] };
const asJson = (value: object) =>
  new Response(JSON.stringify(value), { headers: { "Content-Type": "application/json" } });

test("a refusal rejects with its problem", async () => {
  server.answer = () => ({ code: null, refusal: { code: "no-set" } });
  expect(await backend.openRoom(USUAL_GO_FISH).catch(problemOf)).toEqual({ code: "no-set" });
});

test("a refusal in place of a file is not downloaded, but a JSON file is", async () => {
  server.answer = () => asJson({ refusal: { code: "no-words" } });
  expect(await backend.exportDeck(DECK).catch(problemOf)).toEqual({ code: "no-words" });
  server.answer = () => asJson(DECK);
  expect(JSON.parse(await (await backend.exportDeck(DECK)).text())).toEqual(DECK);
});

test.each([200, 403])("a network's sign-in page with status %i counts as unreachable", async (status) => {
  server.answer = () => new Response("<p>Sign in to the Wi-Fi</p>", { status });
  await expect(backend.gallery()).rejects.toMatchObject({ problem: { reason: "unreachable" } });
});

test("a request that is never answered times out", async () => {
  server.answer = () => new Promise(() => undefined);
  const asking = backend.gallery().catch((error) => error.problem);
  await pass(6000);
  expect(await asking).toMatchObject({ reason: "unreachable" });
});

test("a list is sent as it is, with only the choices that were made", async () => {
  server.answer = () => ({ refusal: null });
  const file = new File(["apple"], "a&b.csv");
  await backend.readList(file, { hints: "", layout: { columns: ["word", "hint"], header: false } });
  expect(server.requests).toEqual([
    { path: "api/lists?name=a%26b.csv&columns=word%2Chint&header=false", method: "POST", body: file },
  ]);
});
