"""Plain JSON to typed values and back, with the standard library alone so that it also runs in a browser."""

import dataclasses
import json
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason

Json = Any

LARGEST_NUMBER = 2**53  # past this, a browser would round it
_SCALARS = {int: "a whole number", str: "text", bool: "true or false"}
_PLAIN = {NoneType, bool, int, float, str}
_KINDS_LISTED = 12
_Reader = Callable[[Json], Any]


@dataclasses.dataclass(frozen=True, eq=False)
class Variants:
    """The types that may stand where a field names a base class, for a module that cannot import them."""

    by_base: Mapping[Any, tuple[Any, ...]]

    def options(self, shape: Any) -> tuple[Any, ...]:  # noqa: ANN401
        """A union's members, or the one type, with each base class replaced."""
        members = get_args(shape) if get_origin(shape) in (Union, UnionType) else (shape,)
        return tuple(option for member in members for option in self.by_base.get(member, (member,)))


NO_VARIANTS = Variants({})


def parse(text: str) -> Json:
    """`json.loads`, with every failure as `BadInput`."""
    try:
        return json.loads(text)
    except RecursionError:
        raise BadInput(Reason.MALFORMED, fault="the JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        rest = text[error.pos :].strip()
        literal_begun = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
        if error.msg != "Extra data" and (literal_begun or error.msg.startswith("Unterminated")):
            raise BadInput(Reason.MALFORMED, fault="the JSON is cut short: it ends before its brackets close") from None
        place = f"line {error.lineno}, column {error.colno}" if "\n" in text.strip() else f"column {error.colno}"
        raise BadInput(Reason.MALFORMED, fault=f"not valid JSON at {place}: {_fault(error, rest)}") from None
    except ValueError:
        raise BadInput(Reason.MALFORMED, fault="the JSON holds a number that is far too large") from None


def plain(value: Any) -> Json:  # noqa: ANN401
    """Dataclasses, mappings and tuples as the dicts and lists of JSON."""
    shape: type = type(value)
    if shape in _PLAIN:
        return value
    if hasattr(shape, "__dataclass_fields__"):
        return {name: item if type(item := getattr(value, name)) in _PLAIN else plain(item) for name in _fields(shape)}
    if isinstance(value, (tuple, list)):
        return [item if type(item) in _PLAIN else plain(item) for item in value]
    if isinstance(value, (dict, Mapping)):
        return {str(key): item if type(item) in _PLAIN else plain(item) for key, item in value.items()}
    if isinstance(value, (int, str, float)):
        return value
    raise TypeError(f"{shape.__name__} has no form in JSON")


def read(shape: Any, value: Json, where: str, variants: Variants = NO_VARIANTS) -> Any:  # noqa: ANN401
    """The JSON value as the given type, or `BadInput` naming the place that does not fit.

    Unknown keys are ignored. A union of dataclasses is told apart by their `kind`.
    """
    try:
        return _reader(shape, variants)(value)
    except _Misfit as misfit:
        place = where + "".join(reversed(misfit.steps))
        raise BadInput(Reason.MALFORMED, fault=f"{place.removeprefix('.')} {misfit}") from None


def need(shape: Any, holder: Mapping[str, Json], key: str, where: str = "") -> Any:  # noqa: ANN401
    """Read a key that must be there."""
    if shape is int and type(number := holder.get(key)) is int and abs(number) <= LARGEST_NUMBER:
        return number  # as every move has several
    place = f"{where}.{key}" if where else key
    if key not in holder:
        raise BadInput(Reason.MALFORMED, fault=f"{place} is missing")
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


class _Misfit(Exception):
    """The place is put together on the way out, so that a value that fits costs no text."""

    def __init__(self, fault: str, *steps: str) -> None:
        super().__init__(fault)
        self.steps = list(steps)


@cache
def _reader(shape: Any, variants: Variants) -> _Reader:  # noqa: ANN401
    if (members := variants.options(shape)) != (shape,):
        return _union_reader(members, variants)
    origin, options = get_origin(shape), get_args(shape)
    if shape in _SCALARS:
        return _scalar_reader(shape)
    if origin is tuple:
        return _list_reader(_reader(options[0], variants), None if options[-1] is ... else len(options))
    if origin is Literal:
        return _literal_reader(options)
    return _read_object if dict in (shape, origin) else _dataclass_reader(shape, variants)


def _scalar_reader(shape: type) -> _Reader:
    def reader(value: Json) -> Json:
        if type(value) is not shape:
            raise _misfit(_SCALARS[shape], value)
        if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise _Misfit("is a number that is far too large")
        return value

    return reader


def _list_reader(read_item: _Reader, length: int | None) -> _Reader:
    def reader(value: Json) -> tuple[object, ...]:
        if not isinstance(value, list):
            raise _misfit("a list", value)
        if length not in (None, len(value)):
            raise _Misfit(f"must list {length} items, not {len(value):,}")
        items: list[object] = []
        try:
            for item in value:
                items.append(read_item(item))
        except _Misfit as misfit:
            misfit.steps.append(f"[{len(items)}]")
            raise
        return tuple(items)

    return reader


def _literal_reader(options: tuple[Json, ...]) -> _Reader:
    kinds = {type(option) for option in options}

    def reader(value: Json) -> Json:
        if type(value) not in kinds or value not in options:
            raise _misfit(" or ".join(json.dumps(option) for option in options), value)
        return value

    return reader


def _union_reader(options: tuple[Any, ...], variants: Variants) -> _Reader:
    if len(options) == 1:
        return _reader(options[0], variants)
    shapes = [option for option in options if option is not NoneType]
    if len(shapes) < len(options):
        read_some = _union_reader(tuple(shapes), variants)
        return lambda value: None if value is None else read_some(value)
    readers = {get_args(_fields(shape)["kind"][0])[0]: _reader(shape, variants) for shape in shapes}

    def reader(value: Json) -> object:
        if "kind" not in _read_object(value):
            raise _Misfit("is missing", ".kind")
        kind = value["kind"]
        if type(kind) is not str or kind not in readers:
            wanted = " or ".join(map(json.dumps, readers)) if len(readers) <= _KINDS_LISTED else "a known kind"
            raise _misfit(wanted, kind, ".kind")
        return readers[kind](value)

    return reader


def _dataclass_reader(shape: Any, variants: Variants) -> _Reader:  # noqa: ANN401
    readers = [(name, _reader(kind, variants), required) for name, (kind, required) in _fields(shape).items()]

    def reader(value: Json) -> object:
        _read_object(value)
        found = {}
        try:
            for name, read_field, required in readers:
                if name in value:
                    found[name] = read_field(value[name])
                elif required:
                    raise _Misfit("is missing")
        except _Misfit as misfit:
            misfit.steps.append(f".{name}")
            raise
        return shape(**found)

    return reader


def _read_object(value: Json) -> dict[str, Json]:
    if not isinstance(value, dict):
        raise _misfit("an object", value)
    return value


@cache
def _fields(shape: Any) -> dict[str, tuple[Any, bool]]:  # noqa: ANN401
    """Each field's type, and whether it is required."""
    hints = get_type_hints(shape)
    return {
        field.name: (hints[field.name], field.default is field.default_factory is dataclasses.MISSING)
        for field in dataclasses.fields(shape)
    }


def _misfit(wanted: str, value: Json, *steps: str) -> _Misfit:
    return _Misfit(f"must be {wanted}, not {quoted(value)}", *steps)
