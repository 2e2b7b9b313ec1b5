"""A quicker `dataclasses.replace`, for the few places that every move passes through."""

from functools import cache, cached_property
from typing import TypeVar, cast

Frozen = TypeVar("Frozen")


def changed(old: Frozen, /, **changes: object) -> Frozen:
    """For a dataclass with no slots and no `__post_init__`. Cached properties are left behind."""
    shape, values = type(old), old.__dict__ | changes
    if len(values) > len(old.__dict__):
        raise TypeError(f"{shape.__name__} has no field {(changes.keys() - old.__dict__.keys()).pop()}")
    for name in _cached_properties(cast(type, shape)):
        values.pop(name, None)
    new = object.__new__(shape)
    object.__setattr__(new, "__dict__", values)
    return new


@cache
def _cached_properties(shape: type) -> tuple[str, ...]:
    return tuple(name for name in dir(shape) if isinstance(getattr(shape, name, None), cached_property))
