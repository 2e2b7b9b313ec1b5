import type { PupilView, RoomView } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { gameOf } from "../../games/registry";
import { nameOf } from "../../games/shared/players";
import { t } from "../../messages";
import { Animal, Icon, Ornament } from "../../ui/Picture";

/** Under a game: who on this device waits for the next deal, or the next step for a parent who also leads. */
export function GameFooter({ view: { desk: device }, game, send }: { view: PupilView; game: RoomView; send: Send }) {
  const late = device.pupils.filter(({ player }) => !game.seats.some(({ animal }) => animal === player.animal));
  const step = device.leads && gameOf(game.screen).classroom.leadersStep?.(game);

  if (step) {
    return (
      <div class="aside">
        <button key={step.label} type="button" class="button primary" onClick={() => send(step.command)}>
          <Icon name="play" />
          {step.label}
        </button>
      </div>
    );
  }
  if (game.over || late.length === 0) return null;
  return (
    <p class="aside" role="status">
      {late.map(({ number, player }) => (
        <Animal key={number} animal={player.animal} alt={nameOf(player)} />
      ))}
      <Ornament name="hourglass-not-done" />
      {t("classroom.pupil.nextGame")}
    </p>
  );
}
