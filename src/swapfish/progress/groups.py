"""A saved family or class: its name, who is who, and what is remembered for each child."""

from dataclasses import dataclass

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import Json, plain, quoted, read
from swapfish.progress.evidence import HOME
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.classroom.setup import MOST_PUPILS
from swapfish.rooms.player import Help

FORMAT = 1
LONGEST_LABEL = 60


@dataclass(frozen=True, slots=True)
class PickedLevel:
    level: str
    games: int
    """How many the child had played by then."""


@dataclass(frozen=True, slots=True)
class Member:
    animal: str
    label: str = ""
    """For the adult alone. It is never sent to a room."""
    hidden: bool = False
    level: str | None = None
    """A ready level that the adult has fixed. With none, each game is proposed from the evidence."""
    help: Help | None = None
    """With none, the child has whatever a lesson or a game starts with."""
    rung: int = 0
    """Where a matching bot begins."""
    table: int | None = None
    """The child's saved group, counted from 1. Those of one group sit together."""
    picked: PickedLevel | None = None
    """The level last tapped on the path."""


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    name: str
    members: tuple[Member, ...] = ()


def check_group(group: Group) -> None:
    if not (0 < len(group.id) <= 64 and group.id.isascii() and group.id.isalnum()):
        raise BadInput(Reason.MALFORMED, fault="a group's id has 1 to 64 letters and digits")
    if group.id != HOME and not group.name.strip():
        raise BadInput(Reason.GROUP_NAME)
    for text in group.name, *(member.label for member in group.members):
        if len(text) > LONGEST_LABEL or any("\ud800" <= letter <= "\udfff" or letter < " " for letter in text):
            raise BadInput(Reason.LONG_LABEL, most=LONGEST_LABEL)
    for member in group.members:
        if member.table is not None and not 1 <= member.table <= MOST_PUPILS:
            raise BadInput(Reason.MALFORMED, fault=f"a child's group is numbered from 1 to {MOST_PUPILS}")
    animals = [member.animal for member in group.members]
    for animal in animals:
        if animal not in ANIMALS or animals.count(animal) > 1:
            raise BadInput(Code.ANIMAL, f"each child needs an animal of their own, and {quoted(animal)} is not one")


def stored(group: Group) -> Json:
    """What is not set for a child is left out, so that a class from the first release keeps its revision."""
    members = [
        {name: value for name, value in plain(member).items() if value or name in ("animal", "label", "hidden")}
        for member in group.members
    ]
    return {"format": FORMAT, "id": group.id, "name": group.name, "members": members}


def read_group(document: Json) -> Group:
    if isinstance(document, dict) and document.get("format") != FORMAT:
        raise BadInput(Reason.LATER_PROGRESS)
    group: Group = read(Group, document, "group")
    return group
