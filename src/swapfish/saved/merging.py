"""The three-way merge of two edits of one JSON document: objects field by field, and keyed lists item by item."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from hashlib import sha256
from itertools import pairwise
from typing import Literal

from swapfish.core.shapes import Json

Side = Literal["mine", "theirs"]
Path = tuple[str, ...]
Identity = int | str
"""An item's place in the base, or the key of one that was added."""

UNKNOWN: Json = object()
"""As a base: the two have no past in common that is known, so whatever either has is kept."""
# How many removed items are tried as the origin of a retyped one.
_NEARBY = 5


@dataclass(frozen=True, slots=True)
class Keyed:
    """A list of objects, which are told apart by the text in one field."""

    key: str
    retyped: bool = False
    """An item may be given another key and still be the same item."""


@dataclass(frozen=True, slots=True)
class Clash:
    id: str
    """Changes with their value, so that a choice cannot overwrite one that was never shown."""
    path: tuple[str, ...]
    """Fields' names and items' keys."""
    mine: Json
    theirs: Json
    """Either is `None` for an item that was removed."""


def merge(
    base: Json, mine: Json, theirs: Json, lists: Mapping[str, Keyed], choices: Mapping[str, Side] | None = None
) -> tuple[Json, tuple[Clash, ...]]:
    """`lists` goes by field name, and `choices` by clash. Where a clash is still open, the result has my value."""
    merging = _Merging(lists, choices or {})
    return merging.value((), base, mine, theirs), tuple(merging.clashes)


def merge_around(
    base: Json, mine: Json, theirs: Json, lists: Mapping[str, Keyed], choices: Mapping[str, Side]
) -> tuple[Json, Json]:
    """All but the open clashes: what can be stored now, and the base from which only they differ from `mine`."""
    with_mine, with_theirs, with_base = (
        _Merging(lists, choices, side).value((), base, mine, theirs) for side in ("mine", "theirs", "base")
    )
    return with_theirs, merge(with_mine, mine, with_base, lists)[0]


class _Merging:
    def __init__(self, lists: Mapping[str, Keyed], choices: Mapping[str, Side], meanwhile: str = "mine") -> None:
        """`meanwhile` says whose value stands where a clash is open."""
        self._lists, self._choices, self._meanwhile = lists, choices, meanwhile
        self.clashes: list[Clash] = []

    def value(self, path: Path, base: Json, mine: Json, theirs: Json) -> Json:
        if theirs in (mine, base):
            return mine
        if mine == base:
            return theirs
        if isinstance(mine, dict) and isinstance(theirs, dict):
            return self._fields(path, base, mine, theirs)
        keyed = self._lists.get(path[-1]) if path else None
        if keyed and _fits(mine, keyed) and _fits(theirs, keyed):
            return self._items(path, keyed, base if _fits(base, keyed) else [], mine, theirs)
        if base is UNKNOWN and (_blank(mine) or _blank(theirs)):
            return theirs if _blank(mine) else mine
        clash = sha256(json.dumps([path, theirs], sort_keys=True).encode()).hexdigest()[:16]
        if clash not in self._choices:
            self.clashes.append(Clash(clash, path, mine, theirs))
        sides = {"mine": mine, "theirs": theirs, "base": None if base is UNKNOWN else base}
        return sides[self._choices.get(clash, self._meanwhile)]

    def _fields(self, path: Path, base: Json, mine: dict[str, Json], theirs: dict[str, Json]) -> dict[str, Json]:
        was = base if isinstance(base, dict) else {}
        merged = {
            name: self.value((*path, name), was.get(name, UNKNOWN), mine.get(name), theirs.get(name))
            for name in mine | theirs
        }
        return {name: value for name, value in merged.items() if value is not None or name in mine}

    def _items(self, path: Path, keyed: Keyed, base: list[Json], mine: list[Json], theirs: list[Json]) -> list[Json]:
        my_items, their_items = _identified(base, mine, keyed), _identified(base, theirs, keyed)
        kept = [identity for identity in my_items if isinstance(identity, int)]
        first, second = (their_items, my_items) if kept == sorted(kept) else (my_items, their_items)
        merged: dict[str, Json] = {}
        for identity in _interleaved(list(first), list(second)):
            was = base[identity] if isinstance(identity, int) else UNKNOWN
            my, their = my_items.get(identity), their_items.get(identity)
            item = self.value((*path, (my or their or was)[keyed.key]), was, my, their)
            if item is None:
                continue
            key = item[keyed.key]
            if key in merged:  # one side retyped an item into one that the other side has
                pair = (item, merged[key]) if my and my[keyed.key] == key else (merged[key], item)
                item = self.value((*path, key), UNKNOWN, *pair)
            merged[key] = item
        return list(merged.values())


def _blank(value: Json) -> bool:
    return value is None or value is False or value == ""


def _fits(items: Json, keyed: Keyed) -> bool:
    return isinstance(items, list) and all(
        isinstance(item, dict) and isinstance(item.get(keyed.key), str) for item in items
    )


def _identified(base: list[Json], items: list[Json], keyed: Keyed) -> dict[Identity, Json]:
    places = {item[keyed.key]: place for place, item in enumerate(base)}
    identities: list[Identity] = [places.get(item[keyed.key], item[keyed.key]) for item in items]
    if keyed.retyped:
        anchors = [(at, place) for at, place in enumerate(identities) if isinstance(place, int)]
        taken = {place for _, place in anchors}
        for (start, after), (end, _) in pairwise([(-1, -1), *anchors, (len(items), len(base))]):
            added, gone = range(start + 1, end), list[int]()
            while (after := after + 1) < len(base) and after not in taken:
                gone.append(after)
            # Editors add at the end, so anywhere else a new key in an old place is that item retyped.
            in_place = end < len(items) and len(added) == len(gone)
            for at in added:
                alike = (each for each in gone[:_NEARBY] if in_place or _alike(base[each], items[at], keyed.key))
                if (origin := next(alike, None)) is not None:
                    identities[at] = origin
                    gone.remove(origin)
    return dict(zip(identities, items, strict=True))


def _alike(old: dict[str, Json], new: dict[str, Json], key: str) -> bool:
    shared = any(isinstance(value, str) and value and new.get(name) == value for name, value in old.items())
    return shared or SequenceMatcher(None, old[key], new[key]).ratio() >= 0.75


def _interleaved(first: Sequence[Identity], second: Sequence[Identity]) -> list[Identity]:
    """The first's order. What only the second has goes before the next item that both have."""
    known, before, waiting = set(first), dict[Identity, list[Identity]](), list[Identity]()
    for identity in second:
        if identity in known:
            before[identity], waiting = waiting, []
        else:
            waiting.append(identity)
    return [each for identity in first for each in (*before.get(identity, ()), identity)] + waiting
