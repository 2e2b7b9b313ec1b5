"""What has changed in a view. A socket sends only that, since most of a class's view never does."""

from dataclasses import fields, is_dataclass
from functools import cache


def differences(old: object, new: object, path: str = "", found: dict[str, object] | None = None) -> dict[str, object]:
    """Each new value by its dotted path. `old` and `new` are dataclasses of one type."""
    found = {} if found is None else found
    shape: type = type(new)
    for name in _names(shape):
        before, after = getattr(old, name), getattr(new, name)
        if before is after:
            continue
        part: type = type(after)
        if _names(part) and type(before) is part:
            differences(before, after, f"{path}{name}.", found)
        elif before != after:
            found[path + name] = after
    return found


@cache
def _names(shape: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(shape)) if is_dataclass(shape) else ()
