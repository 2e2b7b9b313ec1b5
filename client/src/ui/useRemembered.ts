import { useState } from "preact/hooks";
import { recall, remember } from "../backend/remembered";

/** State that this device keeps. `revive` mends or rejects what another release left there. */
export function useRemembered<Value>(
  name: string,
  firstTime: Value,
  revive: (kept: Value) => Value | undefined,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => {
    const kept = recall(name);
    return (kept === null ? undefined : revive(kept as Value)) ?? firstTime;
  });
  return [
    value,
    (changed) => {
      remember(name, changed);
      setValue(changed);
    },
  ];
}
