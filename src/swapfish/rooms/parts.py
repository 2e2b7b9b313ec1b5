"""A view as what a whole table is shown, and what one device is shown besides. The first is worked out only once."""

from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

View = TypeVar("View")

Own = dict[str, object]
"""Values by their dotted paths. In the common part, those places hold blanks that never change."""


class Common:
    """One object for all who share the view, so that they can also share the work of finding what has changed in it."""

    __slots__ = ("changes", "since", "view")

    def __init__(self, view: Any) -> None:  # noqa: ANN401
        self.view = view
        self.since: object = view
        self.changes: dict[str, object] = {}


class Parts(NamedTuple):
    common: Common
    own: dict[str, Own]
    """By the beginning that their paths share."""

    @property
    def whole(self) -> object:
        return joined(self.common.view, {start + path: own[path] for start, own in self.own.items() for path in own})


def joined(common: View, own: Own) -> View:
    fields: dict[str, Any] = {}
    inner: dict[str, Own] = {}
    for path, value in own.items():
        name, _, rest = path.partition(".")
        if rest:
            inner.setdefault(name, {})[rest] = value
        else:
            fields[name] = value
    fields |= {name: joined(getattr(common, name), part) for name, part in inner.items()}
    return replace(common, **fields) if fields else common  # type: ignore[type-var]
