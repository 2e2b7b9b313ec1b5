"""Where the children of a saved family or class stand."""

from swapfish.progress.standing import Standing
from swapfish.progress.totals import histories
from swapfish.saved.evidence import catch_up, migrate
from swapfish.store.sqlite import SqliteStore


def standings(store: SqliteStore, owner: str, group: str, *, read_rooms: bool = True) -> dict[str, Standing]:
    """By animal, for those who have played. With `read_rooms` off, only as far as games have been counted."""
    if read_rooms:
        migrate(store, owner)
        catch_up(store, store.evidence.unread(owner))
    played = histories(store.evidence.tallies_of_group(owner, group))
    return {animal: history.standing() for animal, history in played.items()}
