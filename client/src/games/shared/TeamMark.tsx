import { teamLetter, teamName } from "../../messages";
import { classes } from "../../ui/classes";
import styles from "./TeamMark.module.css";

export function TeamMark({ team, class: kind }: { team: number; class?: string }) {
  return team < 0 ? null : (
    <span class={classes(styles.teamMark, kind)} data-hue={(team + 1) % 7} role="img" aria-label={teamName(team)}>
      {teamLetter(team)}
    </span>
  );
}
