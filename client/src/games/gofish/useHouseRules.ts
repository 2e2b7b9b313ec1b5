import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { useChangesElsewhere } from "../../backend/changes";
import { problemOf } from "../../backend/problems";
import type { HouseRules, Problem } from "../../backend/protocol";

export type House = ReturnType<typeof useHouseRules>;

/** This device's house rules, fetched whenever they are `wanted`. */
export function useHouseRules(wanted: boolean) {
  const [kept, setKept] = useState<HouseRules[]>([]);
  const [problem, setProblem] = useState<Problem | null>(null);
  const changes = useChangesElsewhere();

  async function settle(answer: Promise<HouseRules[]>): Promise<boolean> {
    try {
      setKept(await answer);
      setProblem(null);
      return true;
    } catch (error) {
      setProblem(problemOf(error));
      return false;
    }
  }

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
