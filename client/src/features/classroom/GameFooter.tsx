import type { PupilView, RoomView } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { gameOf } from "../../games/registry";
import { nameOf } from "../../games/shared/players";
import { t } from "../../messages";
import { Button } from "../../ui/Button";
import { Animal, Icon, Ornament } from "../../ui/Picture";
import styles from "./GameFooter.module.css";

/** Under a game: who on this device waits for the next deal, or the next step for a parent who also leads. */
export function GameFooter({ view: { desk: device }, game, send }: { view: PupilView; game: RoomView; send: Send }) {
  const late = device.pupils.filter(({ seated }) => !seated);
  const step = device.leads && gameOf(game.screen).classroom.leadersStep?.(game);

  if (step) {
    return (
      <div class={styles.footer}>
        <Button key={step.label} primary onClick={() => send(step.command)}>
          <Icon name="play" />
          {step.label}
        </Button>
      </div>
    );
  }
  if (game.over || late.length === 0) return null;
  return (
    <p class={styles.footer} role="status">
      {late.map(({ number, player }) => (
        <Animal key={number} animal={player.animal} alt={nameOf(player)} />
      ))}
      <Ornament name="hourglass-not-done" />
      {t("classroom.pupil.nextGame")}
    </p>
  );
}
