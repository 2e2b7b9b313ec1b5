import { beforeEach, expect, test } from "vitest";
import type { Proposal } from "../../backend/protocol";
import { forget, remember } from "../../backend/remembered";
import { playerOf } from "../shared/players";
import { KEPT_RULES, ownRules } from "./levels";
import { onwardFrom } from "./onward";

const ALONE = [playerOf("owl"), playerOf("otter", "gentle")];
const pairsTo = (target: number) => ({ target, max_set: 2, sums: "add" as const });
const proposal = (level: string, why: Proposal["why"]) => ({ level, why, animal: "owl", after: null, facts: [] });

beforeEach(() => forget(KEPT_RULES));

test("an ending leads on when the path does", () => {
  const next = proposal("pairs-to-10", "next");
  expect(onwardFrom(pairsTo(5), ALONE, next)?.href).toBe("#/play/owl");
  expect(onwardFrom(pairsTo(5), [playerOf("owl"), playerOf("fox")], next)?.href).toBe("#/go-fish");
  expect(onwardFrom(pairsTo(5), ALONE, proposal("pairs-to-7", "again"))).toBeDefined();
  expect(onwardFrom(pairsTo(7), ALONE, proposal("pairs-to-5", "return"))).toBeDefined();
});

test("the same level, a harder one and house rules are played again", () => {
  expect(onwardFrom(pairsTo(5), ALONE, proposal("pairs-to-5", "again"))).toBeUndefined();
  expect(onwardFrom(pairsTo(13), ALONE, proposal("pairs-to-5", "first"))).toBeUndefined();
  remember(KEPT_RULES, ownRules({ ...pairsTo(5), deck: { highest: 4, copies: 2 } }));
  expect(onwardFrom(pairsTo(5), ALONE, proposal("pairs-to-10", "next"))).toBeUndefined();
});
