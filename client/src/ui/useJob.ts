import { useState } from "preact/hooks";
import { problemOf } from "../backend/problems";
import type { Problem } from "../backend/protocol";

/** Runs one job at a time, and keeps why the last one failed. */
export function useJob() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  async function run(job: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    await job().catch((error) => setProblem(problemOf(error)));
    setBusy(false);
  }
  return { busy, problem, run };
}
