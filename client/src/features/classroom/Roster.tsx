/** The pupils on the console, grouped as their game groups them. */

import type { ComponentChildren } from "preact";
import type { LeadView, PupilRow } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { isOffline, presentIn } from "../../games/shared/classroom";
import { nameOf } from "../../games/shared/players";
import { t } from "../../messages";
import { classes } from "../../ui/classes";
import { Panel } from "../../ui/Page";
import { Animal } from "../../ui/Picture";
import { gameIn, stageOf } from "./gameIn";
import rosterStyles from "../../games/shared/roster.module.css";

interface Props {
  view: LeadView;
  send: Send;
  onChoose: (pupil: number) => void;
  children: ComponentChildren;
}

export function Roster({ view, send, onChoose, children }: Props) {
  const screens = gameIn(view);
  const present = presentIn(view);
  const removed = view.pupils.filter((pupil) => pupil.removed);
  const chips = (pupils: PupilRow[]) => (
    <ul class={rosterStyles.chips}>
      {pupils.map((pupil) => (
        <Chip key={pupil.number} view={view} pupil={pupil} onClick={() => onChoose(pupil.number)} />
      ))}
    </ul>
  );

  return (
    <Panel title={screens.text().roster}>
      <p>{present.length ? t("classroom.roster.tapOne") : t("classroom.roster.nobody")}</p>
      <screens.Roster view={view} game={view.setup.game} send={send} chips={chips} />
      {removed.length > 0 && <h3>{t("classroom.roster.removedOnes")}</h3>}
      {removed.length > 0 && chips(removed)}
      {children}
    </Panel>
  );
}

function Chip({ view, pupil, onClick }: { view: LeadView; pupil: PupilRow; onClick: () => void }) {
  const { player, tablet } = pupil;
  const shared =
    tablet !== null && view.pupils.some((other) => other !== pupil && other.tablet === tablet && !other.removed);
  const alert =
    (tablet === null && !pupil.removed && t("classroom.roster.needsDevice")) ||
    (isOffline(pupil) && t("classroom.roster.offline")) ||
    (gameIn(view).isLeftOut?.(view, pupil) && t("classroom.roster.notTraded"));
  const notes = [
    player.bot && !pupil.removed && t("classroom.roster.botPlaying"),
    pupil.awaited && t("classroom.roster.theirTurn"),
    pupil.talking && t("classroom.roster.talking"),
    pupil.swaps > 0 && t("classroom.roster.swaps", { count: pupil.swaps }),
    view.rounds > 0 && t("classroom.roster.points", { count: pupil.total }),
    !pupil.seated && !pupil.removed && stageOf(view) === "playing" && t("classroom.roster.nextGame"),
    shared && t("classroom.roster.tablet", { tablet: tablet + 1 }),
  ];
  return (
    <li>
      <button
        type="button"
        class={classes(rosterStyles.chip, !!alert && rosterStyles.flagged, isOffline(pupil) && rosterStyles.away)}
        onClick={onClick}
      >
        <Animal animal={player.animal} class={rosterStyles.animal} />
        <span>
          <bdi>{nameOf(player)}</bdi>
          {alert && <b class={rosterStyles.flag}>{alert}</b>}
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
    </li>
  );
}
