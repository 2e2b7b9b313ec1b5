import { useEffect, useState } from "preact/hooks";
import { STATUS_CHANGED, type Status, status } from "./python";

export function useStatus(): Status {
  const [latest, setLatest] = useState(status);
  useEffect(() => {
    const follow = () => setLatest(status);
    window.addEventListener(STATUS_CHANGED, follow);
    follow();
    return () => window.removeEventListener(STATUS_CHANGED, follow);
  }, []);
  return latest;
}
