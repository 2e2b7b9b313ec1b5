"""Making and opening shared links, and the site that they lead to."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count

from swapfish.api import house_rules
from swapfish.api.call import Caller
from swapfish.api.lessons import lessons_of
from swapfish.core.errors import BadInput
from swapfish.core.shapes import plain
from swapfish.games.trading.link import ForPhotos
from swapfish.lessons.lesson import Lesson
from swapfish.saved.house_rules import LONGEST_NAME, HouseRules
from swapfish.saved.kinds import SITE
from swapfish.saved.lessons import rules_of
from swapfish.saved.shared import Shared, SharedLesson, SharedRules, photos_in, read_shared, write_shared
from swapfish.saved.site import checked_address, read_site, write_site
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class ShareRequest:
    shared: Shared
    photos: ForPhotos = "pictures"


@dataclass(frozen=True, slots=True)
class MadeLink:
    text: str
    """It follows `#/open/`."""
    photos: tuple[str, ...]
    """The words whose photos stay behind."""


@dataclass(frozen=True, slots=True)
class OpenLinkRequest:
    text: str
    keep: bool = False
    """Saves a lesson or house rules, unless they are here already."""


@dataclass(frozen=True, slots=True)
class OpenedLink:
    shared: Shared
    kept_as: str | None = None
    """The lesson's id or the rules' name, once they are saved here."""
    words: tuple[Word, ...] = ()
    """A lesson's."""


@dataclass(frozen=True, slots=True)
class SiteRequest:
    address: str | None = None
    """A new one, or empty for none. `None` only asks."""


def make(request: ShareRequest) -> MadeLink:
    return MadeLink(write_shared(request.shared, request.photos), photos_in(request.shared))


def open_link(request: OpenLinkRequest, caller: Caller) -> OpenedLink:
    match shared := read_shared(request.text):
        case SharedLesson(settings):
            lessons, lesson = lessons_of(caller), Lesson(settings)
            # Named by what it holds, so the same link finds the same copy, however that has been edited since.
            lesson_id = "shared-" + sha256(json.dumps(plain(settings)).encode()).hexdigest()[:24]
            here = lessons.find(lesson_id) or (request.keep and lessons.put(lesson_id, lesson))
            return OpenedLink(shared, lesson_id if here else None, rules_of(lesson).words_shown(lesson))
        case SharedRules(rules):
            kept = house_rules.kept(house_rules.AllHouseRules(), caller)
            rules = _named_beside(rules, kept)
            if request.keep and rules not in kept:
                kept = house_rules.keep(rules, caller)
            return OpenedLink(shared, rules.name if rules in kept else None)
    return OpenedLink(shared)


def site(request: SiteRequest, caller: Caller) -> str:
    """Empty if none is set."""
    documents, owner = caller.store.documents, caller.owner
    if request.address is not None:
        address = request.address.strip() and checked_address(request.address)
        if address:
            documents.put(owner, SITE, address, write_site(address), caller.now)
        for old in documents.all(owner, SITE).keys() - {address}:
            documents.delete(owner, SITE, old, caller.now)
    for content in documents.all(owner, SITE).values():
        with suppress(BadInput):
            return read_site(content)
    return ""


def _named_beside(rules: HouseRules, kept: tuple[HouseRules, ...]) -> HouseRules:
    """Other rules of the same name are not replaced."""
    taken = {each.name for each in kept if replace(each, name=rules.name) != rules}
    name, numbers = rules.name, count(2)
    while name in taken:
        suffix = f" ({next(numbers)})"
        name = rules.name[: LONGEST_NAME - len(suffix)].rstrip() + suffix
    return replace(rules, name=name)
