/** The rules that the set-up screen will play by: house rules, a level just tapped, or what Python says is next. */
import { useEffect, useState } from "preact/hooks";
import { type ChildChanges, HOME_GROUP, keepChild } from "../../../backend/children";
import { problemOf } from "../../../backend/problems";
import { type Child, LEVELS, type PathView, type Problem } from "../../../backend/protocol";
import { useCall } from "../../../backend/useCall";
import { useRemembered } from "../../../ui/useRemembered";
import { KEPT_RULES, levelNamed, type Rules, rulesOf } from "../levels";

const rulesFrom = (kept: Rules | null) => (LEVELS.some(({ name }) => name === kept?.preset) ? kept : undefined);

export type NextGame = ReturnType<typeof useNextGame>;

export function useNextGame(animals: string[], children: Child[] | null) {
  const { answer, problem, refresh } = useCall("path", { animals, group: HOME_GROUP });
  const view = String(answer?.walkers.map(({ animal }) => animal)) === String(animals) ? answer : null;
  // House rules belong to the device. A ready level waits here only until it is saved with the children.
  const [kept, setKept] = useRemembered<Rules | null>(KEPT_RULES, null, rulesFrom);
  const [tapped, setTapped] = useState(kept);
  const [failure, setFailure] = useState<Problem | null>(null);
  const childOf = (animal: string) => children?.find(({ member }) => member.animal === animal);

  async function save(changesFor: (animal: string) => ChildChanges) {
    try {
      await Promise.all(animals.map((animal) => keepChild(animal, changesFor(animal))));
      setFailure(null);
    } catch (error) {
      setFailure(problemOf(error));
    }
    refresh();
  }

  useEffect(() => {
    if (!kept || kept.deck || !view || !children) return;
    setKept(null);
    const level = kept.preset;
    save((animal) => {
      const child = childOf(animal);
      const anyway = child?.member.level ?? view.walkers.find((walker) => walker.animal === animal)?.at;
      const needless = anyway === level || (level === view.proposed.level && !child?.member.level);
      return { picked: needless ? null : { level, games: child?.games ?? 0 } };
    });
  }, [kept, !view || !children]);

  function choose(rules: Rules | null) {
    setKept(rules);
    setTapped(rules);
  }

  const rulesIn = (path: PathView | null) => tapped ?? (path && rulesOf(levelNamed(path.next.level).name));
  return {
    view,
    problem: problem ?? failure,
    rulesIn,
    /** Null until Python has answered. */
    rules: rulesIn(view),
    choose,
    fixed: (level: string) => animals.every((animal) => childOf(animal)?.member.level === level),
    fix: (level: string | null) => save(() => ({ level })),
    followPath: () => save(() => ({ level: null })).then(() => choose(null)),
  };
}
