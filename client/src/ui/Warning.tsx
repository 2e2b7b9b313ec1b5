import type { Problem } from "../backend/protocol";
import { explain } from "../messages";

export function Warning({ problem }: { problem: Problem | null }) {
  return (
    problem && (
      <p class="warning" role="alert">
        {explain(problem)}
      </p>
    )
  );
}
