"""Every call, by the name that the client knows it by."""

from swapfish.calls.call import Call
from swapfish.core.errors import BadInput
from swapfish.core.shapes import quoted

CALLS: dict[str, Call] = {}


def call_named(name: str) -> Call:
    if name not in CALLS:
        raise BadInput("malformed", f"there is no call {quoted(name)}")
    return CALLS[name]
