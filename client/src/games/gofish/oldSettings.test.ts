import { beforeEach, expect, test, vi } from "vitest";
import { USUAL_HELP } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { offline, server } from "../../backend/server.fake";
import { adoptOldSettings } from "./oldSettings";

const DOTS = { ...USUAL_HELP, ten_frames: true };

function answerWith(members: object[]) {
  server.answer = ({ path }) => ({ refusal: null, result: path.endsWith("groups") ? [{ id: "home", members }] : {} });
}

const kept = () => server.requests.filter(({ path }) => path.endsWith("keep-child")).map(({ body }) => body);

beforeEach(() => {
  remember("children-adopted", null);
  remember("go-fish-players", [
    { animal: "fox", bot: null, name: "Ava", help: DOTS },
    { animal: "owl", bot: null, name: "", help: USUAL_HELP },
    { animal: "frog", bot: "matching", name: "", help: DOTS },
    null,
  ]);
  remember("rung-fox-owl", 2);
  remember("rung-fox", 99);
  remember("rung-yeti", 3);
});

test("help, names and rungs go to their children, once", async () => {
  answerWith([]);
  await adoptOldSettings();
  await adoptOldSettings();
  expect(kept()).toEqual([
    { group: "home", animal: "fox", changes: { help: DOTS, label: "Ava", rung: 7 } },
    { group: "home", animal: "owl", changes: { rung: 2 } },
  ]);
});

test("what a child has is left alone, and a failure loses nothing", async () => {
  server.answer = offline;
  const failing = adoptOldSettings();
  await vi.runAllTimersAsync();
  await failing;
  expect(recall("children-adopted")).toBeNull();
  answerWith([
    { animal: "fox", label: "Eva", help: null, rung: 1 },
    { animal: "owl", rung: 4 },
  ]);
  await adoptOldSettings();
  expect(kept()).toEqual([{ group: "home", animal: "fox", changes: { help: DOTS } }]);
});

test("a ready level goes to those who played it, and house rules stay with the device", async () => {
  const children = [{ member: { animal: "fox" }, games: 4 }];
  server.answer = ({ path }) => ({ refusal: null, result: path.endsWith("children") ? children : [] });
  const picks = () => kept().filter((body) => JSON.stringify(body).includes("picked"));
  remember("go-fish-rules", { preset: "standard", deck: { highest: 5, copies: 4 } });
  await adoptOldSettings();
  expect([picks(), recall("go-fish-rules")]).toMatchObject([[], { preset: "standard" }]);

  remember("children-adopted", null);
  remember("go-fish-rules", { preset: "rook", deck: null });
  await adoptOldSettings();
  expect(picks()).toMatchObject([
    { animal: "fox", changes: { picked: { level: "rook", games: 4 } } },
    { animal: "owl", changes: { picked: { level: "rook", games: 0 } } },
  ]);
  expect(recall("go-fish-rules")).toBeNull();
});
