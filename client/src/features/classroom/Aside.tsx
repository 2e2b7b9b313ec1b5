import type { Command, PupilView, RoomView } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import { nameOf } from "./Waiting";

/** Under a game: who on this device waits for the next deal, or the next step for a parent who also leads. */
export function Aside({ view: { desk }, game, send }: { view: PupilView; game: RoomView; send: Send }) {
  const { controls, pupil } = t.classroom;
  const { screen } = game;
  const late = desk.pupils.filter(({ player }) => !game.seats.some(({ animal }) => animal === player.animal));
  const step = (label: string, command: Command) => (
    <div class="aside">
      <button key={label} type="button" class="button primary" onClick={() => send(command)}>
        <Icon name="play" />
        {label}
      </button>
    </div>
  );

  if (desk.leads && screen.kind === "trading") {
    if (game.over) return step(controls.nextRound, { kind: "deal", table: null });
    if (screen.closes_at === null) return step(controls.startTrading, { kind: "start" });
  }
  if (game.over || late.length === 0) return null;
  return (
    <p class="aside" role="status">
      {late.map(({ number, player }) => (
        <Animal key={number} animal={player.animal} alt={nameOf(player)} />
      ))}
      <Ornament name="hourglass-not-done" />
      {pupil.nextGame}
    </p>
  );
}
