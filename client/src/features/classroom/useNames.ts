/** The teacher's own names for her pupils. They come apart from the room, and only to her console. */
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { useChangesElsewhere } from "../../backend/changes";
import type { LeadView } from "../../backend/protocol";

type Names = Record<string, string>;

export function useNames(view: LeadView | null): Names {
  const [code, group] = [view?.code, view?.setup.game.group];
  const [found, setFound] = useState<{ group?: string; names: Names }>({ names: {} });
  const changes = useChangesElsewhere();
  useEffect(() => {
    if (!code || !group) return;
    let wanted = true;
    // Without them, the console shows animals.
    backend.roomGroups(code, null).then(
      ({ names }) => wanted && setFound({ group, names }),
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [code, group, changes]);
  return found.group === group ? found.names : {};
}

export const withNames = (view: LeadView, names: Names): LeadView => ({
  ...view,
  pupils: view.pupils.map((row) => ({
    ...row,
    player: { ...row.player, name: names[row.player.animal] ?? row.player.name },
  })),
});
