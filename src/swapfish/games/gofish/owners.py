"""Whose the sets on a class's table are: theirs who laid them, whoever has the seat now."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from swapfish import gofish
from swapfish.core.game import Outcome, leaders
from swapfish.gofish.sums import Terms
from swapfish.rooms.player import Player

Owner = int | str
"""A pupil's number, or a bot's animal. A stand-in is a bot with its pupil's animal."""


class OwnedSet(NamedTuple):
    owner: Owner
    player: Player
    terms: Terms


@dataclass(frozen=True, slots=True)
class UnseatedPlayer:
    """Someone who laid sets and has no seat of their own: a pupil who left, a bot that made room, or a stand-in."""

    player: Player
    sets: tuple[Terms, ...]
    wins: bool


def by_owner(
    view: gofish.View, seated: tuple[Owner, ...], laid: tuple[OwnedSet, ...]
) -> tuple[gofish.View, tuple[UnseatedPlayer, ...]]:
    """The view with each seat's own sets and score, and the owners of the rest."""
    unseated = {each.owner: each.player for each in laid if each.owner not in seated}
    sets = tuple(tuple(each.terms for each in laid if each.owner == owner) for owner in (*seated, *unseated))
    scores, seats = tuple(map(len, sets)), len(seated)
    winners = leaders(scores) if view.outcome.over else ()
    outcome = Outcome(view.outcome.over, scores[:seats], tuple(each for each in winners if each < seats))
    others = (UnseatedPlayer(player, sets[at], at in winners) for at, player in enumerate(unseated.values(), seats))
    return replace(view, sets=sets[:seats], outcome=outcome), tuple(others)
