"""The kinds of document. A kind in `KINDS` gets revisions, merging, tombstones, and export and import."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, quoted
from swapfish.games.gofish.setup import LIMITS
from swapfish.games.registry import GAMES
from swapfish.gofish.levels import level_named
from swapfish.lessons.changes import check_id, check_lesson
from swapfish.lessons.lesson import LONGEST_NAME, read_lesson, write_lesson
from swapfish.progress.groups import LONGEST_LABEL, check_group, read_group, stored
from swapfish.rooms.limits import within
from swapfish.saved import house_rules, site
from swapfish.saved.lessons import LESSON, rules_of
from swapfish.saved.merging import Keyed
from swapfish.store.documents import DECK
from swapfish.words import decks

GROUP, HOUSE_RULES = "group", "house-rules"
SITE = "site"


@dataclass(frozen=True, slots=True)
class Kind:
    check: Callable[[str, Json], Json]
    """From a name and its content to the content as it is stored, or `BadInput`."""
    title: Callable[[Json], str]
    copy: Callable[[Json, str, str], tuple[str, Json]]
    """From a content, an unused id and a date to the name and content of a copy that can stand beside it."""
    lists: Mapping[str, Keyed] = field(default_factory=dict)
    joins: bool = False
    """Other things hang on its name, so an import joins two versions, and makes a copy only if they clash."""
    passing: frozenset[str] = frozenset()
    """Fields that play itself changes. The later version's value stands, and no copy is made for the other."""


def _dated(title: str, date: str, longest: int) -> str:
    return f"{title[: longest - len(date) - 3].rstrip()} ({date})".lstrip()


def _same_name(name: str, inside: str) -> None:
    if name != inside:
        raise BadInput(Reason.MALFORMED, fault=f"{quoted(inside)} cannot be saved as {quoted(name)}")


def _check_deck(name: str, content: Json) -> Json:
    deck = decks.read_deck(content, name)
    decks.check_savable(deck)
    return decks.write_deck(deck)


def _copy_deck(content: Json, unused: str, date: str) -> tuple[str, Json]:
    return unused, content | {"name": _dated(content["name"], date, decks.LONGEST_NAME)}


def _check_group(name: str, content: Json) -> Json:
    group = read_group(content)
    check_group(group)
    for member in group.members:
        within(Reason.SETTING_RUNG, member.rung, LIMITS["rung"])
        if member.level is not None:
            level_named(member.level, None)
        if member.picked:
            level_named(member.picked.level, None)
    _same_name(name, group.id)
    return stored(replace(group, name=group.name.strip()))


def _copy_group(content: Json, unused: str, date: str) -> tuple[str, Json]:
    return unused, content | {"id": unused, "name": _dated(content["name"], date, LONGEST_LABEL)}


def _check_rules(name: str, content: Json) -> Json:
    rules = house_rules.checked_rules(house_rules.read_rules(content))
    _same_name(name, rules.name)
    return house_rules.write_rules(rules)


def _copy_rules(content: Json, unused: str, date: str) -> tuple[str, Json]:
    name = _dated(content["rules"]["name"], date, house_rules.LONGEST_NAME)
    return name, content | {"rules": content["rules"] | {"name": name}}


def _check_site(name: str, content: Json) -> Json:
    _same_name(name, site.read_site(content))
    return site.write_site(name)


def _check_lesson(name: str, content: Json) -> Json:
    lesson = read_lesson(GAMES, content)
    check_id(name)
    check_lesson(rules_of(lesson), lesson)
    return write_lesson(lesson)


def _lesson_title(content: Json) -> str:
    return str(content["settings"]["name"] or content["settings"]["game"]["kind"])


def _copy_lesson(content: Json, unused: str, date: str) -> tuple[str, Json]:
    settings = content["settings"]
    return unused, content | {"settings": settings | {"name": _dated(settings["name"], date, LONGEST_NAME)}}


KINDS = {
    DECK: Kind(_check_deck, lambda deck: deck["name"], _copy_deck, {"words": Keyed("word", retyped=True)}),
    GROUP: Kind(
        _check_group,
        lambda group: group["name"],
        _copy_group,
        {"members": Keyed("animal")},
        joins=True,
        passing=frozenset({"rung", "picked"}),
    ),
    HOUSE_RULES: Kind(_check_rules, lambda content: content["rules"]["name"], _copy_rules),
    SITE: Kind(_check_site, lambda content: content["address"], lambda content, *_: (content["address"], content)),
    LESSON: Kind(_check_lesson, _lesson_title, _copy_lesson, {"runs": Keyed("id")}),
}


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise BadInput(Reason.MALFORMED, fault=f"there is no kind of document {quoted(name)}")
    return KINDS[name]
