"""A quicker `dataclasses.replace`, for the few places that every move passes through."""

from typing import TypeVar

Frozen = TypeVar("Frozen")


def changed(old: Frozen, /, **changes: object) -> Frozen:
    """For a dataclass with no slots and no `__post_init__`. Cached properties are left behind."""
    new, values = object.__new__(type(old)), old.__dict__
    fields = old.__dataclass_fields__  # type: ignore[attr-defined]
    if not changes.keys() <= values.keys():
        raise TypeError(f"{type(old).__name__} has no field {(changes.keys() - values.keys()).pop()}")
    new.__dict__.update(values, **changes)
    for cached in values.keys() - fields.keys():
        del new.__dict__[cached]
    return new
