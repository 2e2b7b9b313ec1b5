import type { RoomView } from "../../backend/protocol";
import type { Send } from "../../backend/useRoom";
import { t } from "../../messages";
import { nameOf } from "../shared/players";
import { HelpChoice } from "./choices";

/** Each child's help, which changes at once and is remembered for their next games. */
export function HelpSettings({ view, send }: { view: RoomView; send: Send }) {
  return (
    <>
      {view.seats.map(
        (player, seat) =>
          !player.bot && (
            <HelpChoice
              key={player.animal}
              title={t("table.helpFor", { name: nameOf(player) })}
              value={player.help}
              onChange={(help) => send({ kind: "change-help", seat, help })}
            />
          ),
      )}
    </>
  );
}
