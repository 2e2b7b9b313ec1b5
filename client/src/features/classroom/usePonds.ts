import { useEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Pond } from "../../backend/protocol";

/** By animal. They are only a greeting, so a failure is passed over. Asks again when `occasion` changes. */
export function usePonds(code: string, occasion: string | null) {
  const [ponds, setPonds] = useState<Record<string, Pond>>({});
  useEffect(() => {
    let wanted = occasion !== null;
    if (wanted) {
      backend.roomPonds(code).then(
        (found) => wanted && setPonds(found),
        () => undefined,
      );
    }
    return () => {
      wanted = false;
    };
  }, [code, occasion]);
  return ponds;
}
