import type { Problem } from "../backend/protocol";
import { explain } from "../messages";
import { classes } from "./classes";
import textStyles from "./text.module.css";

export function Warning({ problem, class: kind }: { problem: Problem | null; class?: string }) {
  return (
    problem && (
      <p class={classes(textStyles.warning, kind)} role="alert">
        {explain(problem)}
      </p>
    )
  );
}
