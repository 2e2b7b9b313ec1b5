"""Plain JSON to typed values and back, with the standard library alone so that it also runs in a browser."""

import dataclasses
import json
from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from swapfish.core.errors import BadInput

Json = Any

LARGEST_NUMBER = 2**53  # past this, a browser would round it
_SCALARS = {int: "a whole number", str: "text", bool: "true or false"}


def parse(text: str) -> Json:
    """`json.loads`, with every failure as `BadInput`."""
    try:
        return json.loads(text)
    except RecursionError:
        raise BadInput("malformed", "the JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        literal_begun = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
        if error.msg != "Extra data" and (literal_begun or error.msg.startswith("Unterminated")):
            raise BadInput("malformed", "the JSON is cut short: it ends before its brackets close") from None
        place = f"line {error.lineno}, column {error.colno}" if "\n" in text.strip() else f"column {error.colno}"
        raise BadInput("malformed", f"not valid JSON at {place}: {_fault(error, rest)}") from None
    except ValueError:
        raise BadInput("malformed", "the JSON holds a number that is far too large") from None


def plain(value: object) -> Json:
    """Dataclasses, mappings and tuples as the dicts and lists of JSON."""
    if value is None or isinstance(value, int | str | float):
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    shape: type = type(value)
    return {name: plain(getattr(value, name)) for name in _fields(shape)}


def read(shape: Any, value: Json, where: str) -> Any:  # noqa: ANN401
    """The JSON value as the given type, or `BadInput` naming the place that does not fit.

    Unknown keys are ignored. A union of dataclasses is told apart by their `kind`.
    """
    if shape in _SCALARS:
        return _read_scalar(shape, value, where)
    origin, options = get_origin(shape), get_args(shape)
    if origin is tuple:
        if not isinstance(value, list):
            raise _misfit(where, "a list", value)
        if options[-1] is not ... and len(value) != len(options):
            raise BadInput("malformed", f"{where} must list {len(options)} items, not {len(value):,}")
        return tuple(read(options[0], item, f"{where}[{index}]") for index, item in enumerate(value))
    if origin is Literal:
        if not any(type(value) is type(option) and value == option for option in options):
            raise _misfit(where, " or ".join(json.dumps(option) for option in options), value)
        return value
    if origin in (Union, UnionType):
        return _read_union(options, value, where)
    if not isinstance(value, dict):
        raise _misfit(where, "an object", value)
    if dict in (shape, origin):
        return value
    known = _fields(shape).items()
    return shape(
        **{name: need(kind, value, name, where) for name, (kind, required) in known if required or name in value}
    )


def need(shape: Any, holder: Mapping[str, Json], key: str, where: str = "") -> Any:  # noqa: ANN401
    """Read a key that must be there."""
    place = f"{where}.{key}" if where else key
    if key not in holder:
        raise BadInput("malformed", f"{place} is missing")
    return read(shape, holder[key], place)


def quoted(value: Json) -> str:
    """A value short and safe enough to show in a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=not (isinstance(value, str) and value.isprintable()), default=repr)
    return text if len(text) <= 40 else text[:37] + "..."


def _fault(error: json.JSONDecodeError, rest: str) -> str:
    """What people most often add to JSON by hand, by name; otherwise the parser's own words."""
    if rest.startswith(("//", "/*", "#")):
        return "JSON has no comments, so remove this one"
    if rest.startswith("```"):
        return "remove the ``` lines around the JSON"
    # Python 3.13 points at the comma, and earlier versions at the bracket.
    if "trailing comma" in error.msg or (rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(",")):
        return "remove the comma before the closing bracket"
    return error.msg.removesuffix(" at").lower()


def _read_scalar(shape: type, value: Json, where: str) -> Json:
    if type(value) is not shape:
        raise _misfit(where, _SCALARS[shape], value)
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        raise BadInput("malformed", f"{where} is a number that is far too large")
    return value


def _read_union(options: tuple[Any, ...], value: Json, where: str) -> Json:
    if value is None and NoneType in options:
        return None
    shapes = [option for option in options if option is not NoneType]
    if len(shapes) == 1:
        return read(shapes[0], value, where)
    kinds = {get_args(_fields(shape)["kind"][0])[0]: shape for shape in shapes}
    kind = need(Literal[tuple(kinds)], read(dict, value, where), "kind", where)
    return read(kinds[kind], value, where)


@cache
def _fields(shape: Any) -> dict[str, tuple[Any, bool]]:  # noqa: ANN401
    """Each field's type, and whether it is required."""
    hints = get_type_hints(shape)
    return {
        field.name: (hints[field.name], field.default is field.default_factory is dataclasses.MISSING)
        for field in dataclasses.fields(shape)
    }


def _misfit(where: str, wanted: str, value: Json) -> BadInput:
    return BadInput("malformed", f"{where} must be {wanted}, not {quoted(value)}")
