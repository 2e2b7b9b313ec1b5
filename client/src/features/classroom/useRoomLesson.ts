import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import { useChangesElsewhere } from "../../backend/changes";
import type { LeadView, RoomLesson } from "../../backend/protocol";

const RETRY_AFTER = 3000;

interface Found {
  reference: string;
  /** How many the room had finished then. */
  rounds: number;
  lesson: RoomLesson | null;
}

/**
 * The lesson that a room plays: `null` if it has none, and `undefined` until that is known. Asking also brings the room
 * up to date with it. `roundsUnseen` have ended since the answer.
 */
export function useRoomLesson(view: LeadView | null) {
  const [found, setFound] = useState<Found | null>(null);
  const [tries, setTries] = useState(0);
  const changes = useChangesElsewhere();
  const [code, reference, rounds] = [view?.code, view?.setup.reference, view?.rounds ?? 0];

  useEffect(() => {
    if (!code || !reference) return;
    let wanted = true;
    backend.roomLesson(code).then(
      (lesson) => wanted && setFound({ reference, rounds, lesson }),
      () => setTimeout(() => wanted && setTries((old) => old + 1), RETRY_AFTER),
    );
    return () => {
      wanted = false;
    };
  }, [code, reference, rounds, changes, tries]);

  const known = found?.reference === reference ? found : null;
  return { lesson: reference ? known?.lesson : null, roundsUnseen: known ? rounds - known.rounds : 0 };
}
