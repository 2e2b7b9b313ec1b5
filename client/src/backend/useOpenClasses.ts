import { useEffect, useState } from "preact/hooks";
import { backend } from ".";
import type { OpenClass } from "./protocol";

export function useOpenClasses(): OpenClass[] {
  const [classes, setClasses] = useState<OpenClass[]>([]);
  useEffect(() => {
    if (backend.abilities.classes) backend.openClasses().then(setClasses, () => undefined);
  }, []);
  return classes;
}
