/** The choices for a room that plays no lesson, before it is opened or between games. */

import type { ClassSetup, Setup } from "../../backend/protocol";
import { GAMES, gameOf } from "../../games/registry";
import { t } from "../../messages";
import { Choice } from "../../ui/controls";

export function ClassForm({ value, onChange }: { value: ClassSetup; onChange: (setup: ClassSetup) => void }) {
  const { game } = value;
  const { Choices } = gameOf(game).classroom;
  const change = (changes: Partial<ClassSetup>) => onChange({ ...value, ...changes });

  function switchTo(kind: Setup["kind"]) {
    if (kind !== game.kind) change({ game: { ...gameOf({ kind }).classroom.usualSetup, group: game.group } });
  }

  return (
    <>
      <Choice
        label={t("classroom.setup.game")}
        options={GAMES.map(({ kind }) => kind)}
        value={game.kind}
        onChange={switchTo}
        show={(kind) => gameOf({ kind }).text().name}
      />
      <Choices value={value} game={game} onChange={change} />
    </>
  );
}
