"""Reading and writing a document of any kind, by revision."""

from dataclasses import dataclass

from swapfish.api.call import Caller
from swapfish.saved.documents import Revision, Write, Written, current, write


@dataclass(frozen=True, slots=True)
class WhichDocument:
    kind: str
    name: str


def read(request: WhichDocument, caller: Caller) -> Revision:
    return current(caller.store, caller.owner, request.kind, request.name)


def save(request: Write, caller: Caller) -> Written:
    return write(caller.store, caller.owner, request, caller.now)
