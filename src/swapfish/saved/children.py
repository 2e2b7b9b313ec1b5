"""The children of a saved family or class: what the adult has set for each, with what each has played."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, plain, read
from swapfish.games.gofish.path import Proposal, next_game
from swapfish.progress.groups import Group, Member
from swapfish.progress.pond import Pond, pond_of
from swapfish.progress.standing import Standing
from swapfish.progress.totals import histories
from swapfish.saved.groups import find_group, save_group
from swapfish.saved.standings import standings
from swapfish.store.sqlite import SqliteStore


@dataclass(frozen=True, slots=True)
class Child:
    member: Member
    games: int
    """Of sums. A child with none is a newcomer."""
    pond: Pond
    next: Proposal


def children_of(
    store: SqliteStore, owner: str, group_id: str, now: int, *, read_rooms: bool = True
) -> tuple[Child, ...]:
    """Its members, and then whoever else has played. None that is hidden."""
    members = {member.animal: member for member in _group(store, owner, group_id).members}
    played = standings(store, owner, group_id, read_rooms=read_rooms)
    members |= {animal: Member(animal) for animal in played if animal not in members}
    return tuple(_child(each, played.get(each.animal, Standing()), now) for each in members.values() if not each.hidden)


def ponds_of(store: SqliteStore, owner: str, group_id: str, animals: Collection[str] | None) -> dict[str, Pond]:
    """Of those who have played, as far as games have been counted, and without what only the home page shows."""
    hidden = {member.animal for member in _group(store, owner, group_id).members if member.hidden}
    games = store.evidence.tallies_of_group(owner, group_id)
    if animals is not None:
        # Every tablet of a class asks at once, so none adds up the games of the others.
        games = [game for game in games if any(f'"{animal}"' in game.tallies_json for animal in animals)]
    return {
        animal: replace(pond_of(history.games), shoals=())
        for animal, history in histories(games).items()
        if animal not in hidden and (animals is None or animal in animals)
    }


def change_child(
    store: SqliteStore, owner: str, group_id: str, animal: str, changes: dict[str, Json], now: int
) -> Member:
    """`changes` has fields of `Member`. The others stay, and a child who is not yet a member becomes one."""
    group = _group(store, owner, group_id)
    members = {member.animal: member for member in group.members}
    before = members.get(animal)
    if "level" in changes:
        changes = {"picked": None} | changes
    after: Member = read(Member, plain(before or Member(animal)) | changes | {"animal": animal}, "changes")
    if after != before:
        save_group(store, owner, replace(group, members=tuple((members | {animal: after}).values())), now)
    return after


def _child(member: Member, standing: Standing, now: int) -> Child:
    return Child(member, len(standing.games), pond_of(standing.games), next_game(member, standing, now))


def _group(store: SqliteStore, owner: str, group_id: str) -> Group:
    if (group := find_group(store, owner, group_id)) is None:
        raise BadInput(Reason.NO_GROUP)
    return group
