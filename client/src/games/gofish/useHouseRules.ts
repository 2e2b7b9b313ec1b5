import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { useChangesElsewhere } from "../../backend/changes";
import { problemOf } from "../../backend/problems";
import type { HouseRules, Problem } from "../../backend/protocol";
import { recall, remember } from "../../backend/remembered";
import { ownRules, type Rules, same } from "./levels";

const LAST_NAME = "house-rules-name";

/** Settles which name is shown where two kept rules are alike. */
export const preferName = (name: string) => remember(LAST_NAME, name);

/** The name under which these rules are kept. A ready level has none. */
export function nameIn(kept: HouseRules[], rules: Rules): string | undefined {
  const names = kept.filter((each) => rules.deck && same(ownRules(each), rules)).map(({ name }) => name);
  return names.find((name) => name === recall(LAST_NAME)) ?? names[0];
}

export const useRulesName = (rules: Rules) => nameIn(useHouseRules(!!rules.deck).kept, rules);

const watchers = new Set<(kept: HouseRules[]) => void>();

export type House = ReturnType<typeof useHouseRules>;

/** This device's house rules, fetched whenever they are `wanted`. */
export function useHouseRules(wanted: boolean) {
  const [kept, setKept] = useState<HouseRules[]>([]);
  const [problem, setProblem] = useState<Problem | null>(null);
  const changes = useChangesElsewhere();

  async function settle(answer: Promise<HouseRules[]>): Promise<boolean> {
    try {
      const all = await answer;
      for (const watcher of watchers) watcher(all);
      setProblem(null);
      return true;
    } catch (error) {
      setProblem(problemOf(error));
      return false;
    }
  }

  useEffect(() => {
    watchers.add(setKept);
    return () => void watchers.delete(setKept);
  }, []);

  useEffect(() => {
    if (wanted) settle(backend.call("house-rules", {}));
  }, [wanted, changes]);

  return {
    kept,
    problem,
    keep: (rules: HouseRules) => settle(backend.call("keep-house-rules", rules)),
    forget: (name: string) => settle(backend.call("forget-house-rules", { name })),
  };
}
