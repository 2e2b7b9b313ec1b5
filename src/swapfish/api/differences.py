"""What has changed in a view. A socket sends only that, since most of a class's view never does."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from operator import attrgetter
from typing import Any

from swapfish.rooms.parts import Parts

MOST_APPENDED = 3

_Fields = tuple[Callable[[object], tuple[Any, ...]], tuple[str, ...]]


class _Known(dict[type, _Fields | None]):
    """For each dataclass of several fields, what reads them all at once, and their names."""

    def __missing__(self, shape: type) -> _Fields | None:
        names = tuple(each.name for each in fields(shape)) if is_dataclass(shape) else ()
        self[shape] = (attrgetter(*names), names) if len(names) > 1 else None
        return self[shape]


_KNOWN = _Known()


def differences(old: object, new: object) -> dict[str, object]:
    """Each new value by its dotted path. `old` and `new` are dataclasses of one type.

    A list that has grown, perhaps losing its oldest items, has a path that ends in "+". Its value is how many of the
    last items stay, and then the new ones.
    """
    found: dict[str, object] = {}
    parts = _KNOWN[type(new)]
    assert parts
    _compare(old, new, parts, "", found)
    return found


def changes_between(old: Parts, new: Parts) -> dict[str, object]:
    """`differences` of the whole views. Those of the common part are found for the first who asks, and kept."""
    (common, own), (was, had) = new, old
    if own.keys() != had.keys():
        return differences(old.whole, new.whole)
    if common.since is not was.view:
        common.since, common.changes = was.view, differences(was.view, common.view)
    changes = common.changes.copy()
    for start, values in own.items():
        if values != (before := had[start]):
            for path, value in values.items():
                if value != before[path]:
                    changes[start + path] = value
    return changes


def _compare(old: object, new: object, parts: _Fields, path: str, found: dict[str, object]) -> None:
    values_of, names = parts
    for name, before, after in zip(names, values_of(old), values_of(new), strict=False):
        if before is after:
            continue
        shape = type(after)
        if shape is not type(before):
            found[path + name] = after
        elif inner := _KNOWN[shape]:
            _compare(before, after, inner, f"{path}{name}.", found)
        elif shape is tuple and before and _KNOWN[type(before[-1])] and (kept := _overlap(before, after)):
            found[f"{path}{name}+"] = (kept, *after[kept:])
        elif before != after:
            found[path + name] = after


def _overlap(before: tuple[object, ...], after: tuple[object, ...]) -> int:
    for kept in range(len(after) - 1, max(0, len(after) - 1 - MOST_APPENDED), -1):
        if after[kept - 1] is before[-1] and after[:kept] == before[-kept:]:
            return kept
    return 0
