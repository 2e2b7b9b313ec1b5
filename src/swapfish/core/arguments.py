"""Checks on what is typed at the Python prompt, so that a slip is named where it is made."""

from collections.abc import Iterable
from reprlib import repr as short
from typing import TypeVar

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code

Item = TypeVar("Item")


def misfit(name: str, wanted: str, value: object) -> BadInput:
    return BadInput(Code.MALFORMED, f"{name} must be {wanted}, not {short(value)}")


def whole(value: int, name: str) -> int:
    # Not isinstance: True would pass for 1, and be written to a record as `true`.
    if type(value) is not int:
        raise misfit(name, "a whole number", value)
    return value


def listed(items: Iterable[Item], name: str) -> tuple[Item, ...]:
    """Any iterable but a text, whose letters nobody means."""
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise misfit(name, "a list", items)
    return tuple(items)


def wholes(items: Iterable[int], name: str) -> tuple[int, ...]:
    each = f"each of {name}"
    return tuple(whole(item, each) for item in listed(items, name))


def check_kind(value: object, kind: type, name: str, wanted: str) -> None:
    if not isinstance(value, kind):
        raise misfit(name, wanted, value)
