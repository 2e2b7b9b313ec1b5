"""A saved family or class: its name, and who is who."""

from dataclasses import dataclass

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import Json, plain, quoted, read
from swapfish.progress.evidence import HOME
from swapfish.rooms.animals import ANIMALS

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


def stored(group: Group) -> Json:
    return {"format": FORMAT, **plain(group)}


def read_group(document: Json) -> Group:
    if isinstance(document, dict) and document.get("format") != FORMAT:
        raise BadInput(Reason.LATER_PROGRESS)
    group: Group = read(Group, document, "group")
    return group
