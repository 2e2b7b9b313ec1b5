import type { Problem } from "../backend/protocol";
import { t } from "../messages";

/** The catalog's wording, or the room's own for a problem that no screen expects. */
export const explain = (problem: Problem) =>
  t.trouble.problem(problem.code, problem.details) ??
  t.classroom.problem(problem.code, problem.details) ??
  t.teacher.fault(problem.code, problem.message);

export function Warning({ problem }: { problem: Problem | null }) {
  return (
    problem && (
      <p class="warning" role="alert">
        {explain(problem)}
      </p>
    )
  );
}
