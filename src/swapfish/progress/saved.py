"""Saved families and classes, and their progress, which outlives the rooms that it came from.

Progress holds animals, never names. It is kept for each room by the time of its opening, so that a room that is read
again, or imported under another code, counts once.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from swapfish.core.errors import BadInput, SwapfishError
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import Json, plain, quoted, read
from swapfish.progress.learning import Learning, added_up
from swapfish.progress.visits import HOME, Games, learning_in, visits_in
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.journal import Store, is_class, read_entries

FORMAT = 1
LONGEST_LABEL = 60


@dataclass(frozen=True, slots=True)
class Member:
    animal: str
    label: str = ""
    """For the adult alone. It is never sent to a room."""
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    name: str
    members: tuple[Member, ...] = ()


@dataclass(frozen=True, slots=True)
class RoomProgress:
    opened_at: int
    children: tuple[Learning, ...]


@dataclass(frozen=True, slots=True)
class RoomRead:
    code: str
    length: int


@dataclass(frozen=True, slots=True)
class Progress:
    rooms: tuple[RoomProgress, ...] = ()
    read: tuple[RoomRead, ...] = ()

    @property
    def children(self) -> tuple[Learning, ...]:
        return added_up(child for room in self.rooms for child in room.children)


def check_group(group: Group) -> None:
    if not (0 < len(group.id) <= 64 and group.id.isascii() and group.id.isalnum()):
        raise BadInput(Reason.MALFORMED, fault="a group's id has 1 to 64 letters and digits")
    if group.id != HOME and not group.name.strip():
        raise BadInput(Reason.GROUP_NAME)
    for text in group.name, *(member.label for member in group.members):
        if len(text) > LONGEST_LABEL or any("\ud800" <= letter <= "\udfff" or letter < " " for letter in text):
            raise BadInput(Reason.LONG_LABEL, most=LONGEST_LABEL)
    animals = [member.animal for member in group.members]
    for animal in animals:
        if animal not in ANIMALS or animals.count(animal) > 1:
            raise BadInput(Code.ANIMAL, f"each child needs an animal of their own, and {quoted(animal)} is not one")


def stored(value: Group | Progress) -> Json:
    return {"format": FORMAT, **plain(value)}


def read_group(document: Json) -> Group:
    group: Group = read(Group, _readable(document), "group")
    return group


def read_progress(document: Json) -> Progress:
    progress: Progress = Progress() if document is None else read(Progress, _readable(document), "progress")
    return progress


def gathered(games: Games, progress: Progress, group: str, store: Store, rooms: Iterable[tuple[str, int]]) -> Progress:
    """With these rooms, each a code and a length, read as they now are."""
    found, lengths = {room.opened_at: room for room in progress.rooms}, {each.code: each for each in progress.read}
    for code, length in rooms:
        # A damaged room, or one of a later release, must not hide the others.
        with suppress(SwapfishError, LookupError, TypeError):
            journal = store.read(code)
            if group in groups_in(journal):
                entries = read_entries(games, journal)
                played = (game for visit in visits_in(games, entries) for game in visit.games if game.group == group)
                found[entries[0].at] = RoomProgress(entries[0].at, learning_in(played))
            lengths[code] = RoomRead(code, length)
    return replace(progress, rooms=tuple(found.values()), read=tuple(lengths.values()))


def groups_in(journal: list[Json]) -> set[str]:
    """Found without replaying anything, since most of a teacher's rooms are some other class's."""
    setups = [entry["fact"]["setup"] for entry in journal if "setup" in entry["fact"]]
    if journal and is_class(journal[0]):
        return {group for setup in setups if (group := setup["game"].get("group"))}
    return {setup.get("group") or HOME for setup in setups}


def _readable(document: Json) -> Json:
    if isinstance(document, dict) and document.get("format") != FORMAT:
        raise BadInput(Reason.LATER_PROGRESS)
    return document
