"""A device's saved families and classes, and the animals that their children play as."""

from swapfish.progress.evidence import HOME
from swapfish.progress.groups import Group, check_group, read_group, stored
from swapfish.saved.kinds import GROUP, KINDS
from swapfish.store.sqlite import SqliteStore


def find_group(store: SqliteStore, owner: str, group_id: str | None) -> Group | None:
    if group_id is None:
        return None
    document = store.documents.get(owner, GROUP, group_id)
    return read_group(document) if document else Group(HOME, "") if group_id == HOME else None


def save_group(store: SqliteStore, owner: str, group: Group, now: int) -> Group:
    check_group(group)
    content = KINDS[GROUP].check(group.id, stored(group))
    store.documents.put(owner, GROUP, group.id, content, now)
    return read_group(content)


def animals_of(store: SqliteStore, owner: str, group_id: str | None) -> tuple[str, ...]:
    """Of its members, and then of whoever else has played, as far as games have been counted. None that is hidden."""
    if (group := find_group(store, owner, group_id)) is None:
        return ()
    played = (tally[0] for game in store.evidence.tallies_of_group(owner, group.id) for tally in game.tallies)
    hidden = {member.animal for member in group.members if member.hidden}
    animals = dict.fromkeys((*(member.animal for member in group.members), *played))
    return tuple(animal for animal in animals if animal not in hidden)
