import { useEffect, useState } from "preact/hooks";
import type { OpenClass } from "../net/protocol";
import { json } from "../net/request";

export function useOpenClasses(wanted = true): OpenClass[] {
  const [classes, setClasses] = useState<OpenClass[]>([]);
  useEffect(() => {
    if (wanted) json<OpenClass[]>("classes").then(setClasses, () => undefined);
  }, [wanted]);
  return classes;
}
