"""What an adult might do next: groups to seat together, and a game to play at home."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest
from math import ceil
from typing import Literal

from swapfish.progress.learning import Terms, fact_order
from swapfish.progress.standing import GamePlayed, Status
from swapfish.progress.tallies import only_pairs

LARGEST_GROUP = 4
FACTS_A_GROUP = 4
HIGHEST_PLAYING_CARD = 10
LOWEST_HOME_TARGET, HIGHEST_ADDED_AT_HOME = 4, 30

Purpose = Literal["practice", "find-out", "move-on"]


@dataclass(frozen=True, slots=True)
class SuggestedGroup:
    purpose: Purpose
    animals: tuple[str, ...]
    facts: tuple[Terms, ...]
    """Those that most of them are learning."""


@dataclass(frozen=True, slots=True)
class HomeGame:
    """For ordinary playing cards, with the ace as 1."""

    kind: Literal["pairs", "add", "plus-minus", "two-digit"]
    target: int
    lowest: int
    highest: int


def suggested_groups(children: Mapping[str, Mapping[Terms, Status]]) -> tuple[SuggestedGroup, ...]:
    """From each animal's statuses. Children who are learning facts of one target go together."""
    learning = {animal: _having(facts, "learning") for animal, facts in children.items()}
    known = {animal: len(_having(facts, "known")) for animal, facts in children.items()}
    focus = {animal: focus_of(facts) for animal, facts in learning.items() if facts}
    practicing = sorted(focus, key=lambda animal: (focus[animal], learning[animal]))
    rest = sorted((animal for animal in children if animal not in focus), key=known.__getitem__)
    ready = [animal for animal in rest if 2 * known[animal] > len(children[animal])]
    runs: list[list[str]] = []
    by_target = [list(alike) for _, alike in groupby(practicing, focus.__getitem__)]
    for animals, after in zip_longest(by_target, by_target[1:], fillvalue=list[str]()):
        # Nobody can play alone, so a child whose target is nobody else's joins another such child, or those before.
        if runs and (len(runs[-1]) == 1 or (len(animals) == 1 and len(after) != 1)):
            runs[-1] += animals
        else:
            runs.append(list(animals))
    purposes: list[tuple[Purpose, list[str]]] = [("practice", run) for run in runs]
    purposes += [("find-out", [animal for animal in rest if animal not in ready]), ("move-on", ready)]
    return tuple(
        SuggestedGroup(purpose, tuple(table), _commonest([learning[animal] for animal in table]))
        for purpose, animals in purposes
        for table in _evenly(animals)
    )


def focus_of(facts: Sequence[Terms]) -> int:
    """The target that most of the facts make, or the lowest of equals."""
    counts = Counter(map(sum, facts))
    return min(counts, key=lambda target: (-counts[target], target))


def home_game(games: Sequence[GamePlayed], practice: Sequence[Terms]) -> HomeGame:
    """As near as ordinary cards come to the game that needs practice most, or else to the last one played."""
    target = focus_of(practice) if practice else games[-1].target
    game = next((each for each in reversed(games) if each.target == target), games[-1])
    target, top = max(game.target, LOWEST_HOME_TARGET), HIGHEST_PLAYING_CARD
    if only_pairs(game.sums, game.max_set) and target <= 2 * (top - 1):
        highest = min(target - 1, top)
        return HomeGame("pairs", target, target - highest, highest)
    if game.sums == "two-digit" or target > HIGHEST_ADDED_AT_HOME:
        return HomeGame("two-digit", target, 1, top - 1)
    if game.sums == "plus-minus":
        return HomeGame("plus-minus", target, 1, top)
    return HomeGame("add", target, 1, min(target - 1, top))


def _having(facts: Mapping[Terms, Status], status: Status) -> list[Terms]:
    return [terms for terms, each in facts.items() if each == status]


def _evenly(animals: list[str]) -> list[list[str]]:
    size, tables = len(animals), ceil(len(animals) / LARGEST_GROUP)
    return [animals[size * table // tables : size * (table + 1) // tables] for table in range(tables)]


def _commonest(lists: list[list[Terms]]) -> tuple[Terms, ...]:
    counts = Counter(terms for facts in lists for terms in facts)
    return tuple(sorted(counts, key=lambda terms: (-counts[terms], fact_order(terms)))[:FACTS_A_GROUP])
