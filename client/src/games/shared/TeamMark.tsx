import { t } from "../../messages";

export function TeamMark({ team }: { team: number }) {
  return team < 0 ? null : (
    <span class={`team-mark hue-${(team + 1) % 7}`} role="img" aria-label={t.trading.team(team)}>
      {t.trading.teamMark(team)}
    </span>
  );
}
