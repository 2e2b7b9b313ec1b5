/** The children of this device's family, or of a saved class. */
import { useEffect, useState } from "preact/hooks";
import { backend } from ".";
import { ANIMALS, type Child, type Member, type Pond } from "./protocol";
import { recall, remember } from "./remembered";
import { useCall } from "./useCall";

export const HOME_GROUP = "home";

export type ChildChanges = Partial<Omit<Member, "animal">>;

export const newMember = (animal: string): Member => ({
  animal,
  label: "",
  hidden: false,
  level: null,
  help: null,
  rung: 0,
  table: null,
  picked: null,
});

const watchers = new Set<() => void>();
let writing: Promise<unknown> = Promise.resolve();

/** Changes only what is given, and makes the child if there is none. Changes arrive in the order they were made. */
export function keepChild(animal: string, changes: ChildChanges, group = HOME_GROUP): Promise<Member> {
  const kept = writing.then(() => backend.call("keep-child", { group, animal, changes }));
  writing = kept.then(
    () => [...watchers].map((refresh) => refresh()),
    () => undefined,
  );
  return kept;
}

/** `children` is null until Python has answered. It follows `keepChild`, and other tabs. */
export function useChildren(group = HOME_GROUP) {
  const { answer, problem, refresh } = useCall("children", { group });
  const [watcher] = useState(() => refresh);
  useEffect(() => {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  const childOf = (animal: string): Child | undefined => answer?.find(({ member }) => member.animal === animal);
  return { children: answer, childOf, problem };
}

const PONDS = "ponds";

/** The family's ponds as they last were, without names, so that the home page need not wait for Python. */
export function lastPonds(): Record<string, Pond> {
  const kept = Object.entries((recall(PONDS) ?? {}) as Record<string, Pond | null>);
  return Object.fromEntries(kept.filter(([animal, pond]) => animal in ANIMALS && Array.isArray(pond?.latest))) as never;
}

export function keepPonds(family: Child[]): void {
  remember(PONDS, Object.fromEntries(family.map(({ member, pond }) => [member.animal, { ...pond, shoals: [] }])));
}
