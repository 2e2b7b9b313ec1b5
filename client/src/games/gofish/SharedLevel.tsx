/** A level or house rules from a link. All is chosen, so one tap plays; what this device usually plays is left alone. */
import { useState } from "preact/hooks";
import { lastPonds } from "../../backend/children";
import type { Player, SharedLevel, SharedRules } from "../../backend/protocol";
import { t } from "../../messages";
import { Pond } from "../../ui/scenery";
import { useSpoken } from "../../ui/voice";
import { SetupFrame } from "../shared/frames";
import type { SharedProps } from "../shared/game";
import { goalOf, ownRules, setupOf, spelled, USUAL_WAY } from "./levels";
import { Players } from "./Players";
import { GoFishRules } from "./Rules";
import { useFirstChild, withOneBot } from "./usePlayers";

export function SharedGoFish({ shared, children }: SharedProps<SharedLevel | SharedRules>) {
  const level = shared.kind === "level" ? shared.level : setupOf([], ownRules(shared.rules), USUAL_WAY);
  const helped = (player: Player) =>
    shared.kind === "level" && !player.bot ? { ...player, help: shared.help } : player;
  // The fish and the facts go to the child whom the home page greets.
  const [child] = useFirstChild(Object.keys(lastPonds())[0] ?? "fox");
  const [players, setPlayers] = useState(() => withOneBot(child).map(helped));
  const seat = (seated: Player[]) =>
    setPlayers(seated.map((each, at) => (players[at]?.bot === null ? each : helped(each))));
  useSpoken(t("common.ready", { game: goalOf(level) }));
  return (
    <SetupFrame
      title={shared.kind === "level" ? goalOf(level) : shared.rules.name}
      scenery={<Pond />}
      rules={<GoFishRules {...spelled(level)} together={level.together} />}
      setup={{ ...level, players }}
    >
      <Players players={players} onChange={seat} />
      {children}
    </SetupFrame>
  );
}
