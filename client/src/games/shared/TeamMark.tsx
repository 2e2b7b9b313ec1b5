import { teamLetter, teamName } from "../../messages";

export function TeamMark({ team }: { team: number }) {
  return team < 0 ? null : (
    <span class={`team-mark hue-${(team + 1) % 7}`} role="img" aria-label={teamName(team)}>
      {teamLetter(team)}
    </span>
  );
}
