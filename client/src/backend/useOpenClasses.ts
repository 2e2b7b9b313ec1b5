import { useEffect, useState } from "preact/hooks";
import type { OpenClass } from "./protocol";
import { json } from "./request";
import { serverless } from "./site/edition";

export function useOpenClasses(): OpenClass[] {
  const [classes, setClasses] = useState<OpenClass[]>([]);
  useEffect(() => {
    if (!serverless) json<OpenClass[]>("classes").then(setClasses, () => undefined);
  }, []);
  return classes;
}
