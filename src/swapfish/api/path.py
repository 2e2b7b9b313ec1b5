"""Where some children stand on the path of levels, and the game for them to play together."""

from dataclasses import dataclass

from swapfish.api.call import Caller
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.games.gofish.path import Mark, Proposal, marks_of, next_game, propose, shared
from swapfish.gofish.rules import MOST_PLAYERS
from swapfish.progress.evidence import HOME
from swapfish.progress.groups import Member
from swapfish.progress.standing import Standing
from swapfish.saved.groups import find_group
from swapfish.saved.standings import standings


@dataclass(frozen=True, slots=True)
class WhoPlays:
    animals: tuple[str, ...]
    group: str = HOME


@dataclass(frozen=True, slots=True)
class Walker:
    animal: str
    at: str
    """The level that the evidence proposes for this child alone."""
    marks: dict[str, Mark]


@dataclass(frozen=True, slots=True)
class PathView:
    next: Proposal
    proposed: Proposal
    """What `next` would be if nobody had picked or fixed a level."""
    walkers: tuple[Walker, ...]


def view(request: WhoPlays, caller: Caller) -> PathView:
    """An animal that has never played is at the beginning."""
    if not 1 <= len(request.animals) <= MOST_PLAYERS:
        raise BadInput(Reason.MALFORMED, fault=f"a path is for 1 to {MOST_PLAYERS} children")
    if (group := find_group(caller.store, caller.owner, request.group)) is None:
        raise BadInput(Reason.NO_GROUP)
    members, played = {each.animal: each for each in group.members}, standings(caller.store, caller.owner, group.id)
    children = [(members.get(animal, Member(animal)), played.get(animal, Standing())) for animal in request.animals]
    proposals = [propose(member.animal, standing, caller.now) for member, standing in children]
    return PathView(
        shared([next_game(member, standing, caller.now) for member, standing in children]),
        shared(proposals),
        tuple(Walker(each.animal, each.level, marks_of(played.get(each.animal, Standing()))) for each in proposals),
    )
