/** Who sits at this device's table. A child's help is kept with the child. */
import { useState } from "preact/hooks";
import { keepChild } from "../../backend/children";
import { problemOf } from "../../backend/problems";
import {
  type Child,
  GO_FISH_BOTS,
  type Help,
  LIMITS,
  type Player,
  type Problem,
  USUAL_HELP,
} from "../../backend/protocol";
import { remember } from "../../backend/remembered";
import { useRemembered } from "../../ui/useRemembered";
import { ALL_ANIMALS } from "../shared/AnimalChoice";
import { playerOf } from "../shared/players";

const [FEWEST] = LIMITS.players;

function playersFrom(kept: Player[] | null): Player[] | undefined {
  const known = (player: Player | null) =>
    player && ALL_ANIMALS.includes(player.animal) && (!player.bot || GO_FISH_BOTS.some((bot) => bot === player.bot));
  if (!Array.isArray(kept) || kept.length < FEWEST || !kept.every(known) || kept.every(({ bot }) => bot)) return;
  return kept.map((player) => ({ ...playerOf(player.animal), ...player }));
}

export const withOneBot = (animal: string) => [
  playerOf(animal),
  playerOf(animal === "otter" ? "frog" : "otter", "gentle"),
];

const firstTime = (family: Child[] | null) => withOneBot(family?.[0]?.member.animal ?? "fox");

const sameHelp = (one: Help, other: Help) =>
  (Object.keys(one) as (keyof Help)[]).every((key) => one[key] === other[key]);

const helpOf = (animal: string, family: Child[] | null) =>
  family?.find(({ member }) => member.animal === animal)?.member.help;

export function usePlayers(children: Child[] | null) {
  const [seated, setSeated] = useRemembered<Player[] | null>("go-fish-players", null, playersFrom);
  const [edited, setEdited] = useState<Record<string, Help>>({});
  const [problem, setProblem] = useState<Problem | null>(null);

  const playersIn = (family: Child[] | null) =>
    (seated ?? firstTime(family)).map((player) =>
      player.bot ? player : { ...player, help: edited[player.animal] ?? helpOf(player.animal, family) ?? player.help },
    );
  const players = playersIn(children);

  function change(changed: Player[]) {
    const helped = changed.filter(({ animal, help }) =>
      players.some((before) => before.animal === animal && !sameHelp(before.help, help)),
    );
    setEdited({ ...edited, ...Object.fromEntries(helped.map(({ animal, help }) => [animal, help])) });
    setSeated(changed);
  }

  /** Not at each tap, since every animal that was tried on the way would become a child. */
  function keepHelp({ animal, bot, help }: Player) {
    if (bot || !(children || edited[animal]) || sameHelp(help, helpOf(animal, children) ?? USUAL_HELP)) return;
    keepChild(animal, { help }).then(
      () => setProblem(null),
      (error) => setProblem(problemOf(error)),
    );
  }

  return { players, playersIn, change, keepHelp, problem };
}

/** The child whom the home page greets is the first at this device's table, so the two always agree. */
export function useFirstChild(usual: string): [string, (animal: string) => void] {
  const [seated, setSeated] = useRemembered<Player[] | null>("go-fish-players", null, playersFrom);
  const people = seated?.filter(({ bot }) => !bot) ?? [];

  function choose(animal: string) {
    const own = people.find((player) => player.animal === animal);
    const others = (seated ?? []).filter((player) => player.animal !== animal && (own || player.bot));
    setSeated(others.length ? [own ?? playerOf(animal), ...others] : withOneBot(animal));
    remember("trader", animal);
  }

  return [people[0]?.animal ?? usual, choose];
}
