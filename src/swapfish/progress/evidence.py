"""What children did in one game. It is stored and exported, so a change here is one of format.

It holds animals, never names. Two copies of a game's evidence merge step by step, so reading a journal again, or
importing it, counts nothing twice and undoes no deletion.
"""

import json
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from swapfish.core.shapes import Json

HOME = "home"
"""The family that games on one device count toward."""
TOTALS = "totals"
"""The kind of a whole room's totals, which are all that progress of format 1 kept."""

compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Step(NamedTuple):
    """One thing that one child did. A game's own steps begin with these fields, and are stored as lists."""

    position: int
    """In the journal, counted from the deal."""
    after: int
    """Milliseconds after the deal."""
    animal: str
    kind: str


SEATED = "seated"
"""The kind of a bare `Step`: the child had a seat, whether or not a bot stood in."""


@dataclass(frozen=True, slots=True)
class Evidence:
    id: str
    """The same under any room's code, and in either edition."""
    kind: str
    """The game's, or `TOTALS`."""
    opened_at: int
    """When its room was opened."""
    lesson: str
    position: int
    """Of the deal, in the journal."""
    at: int
    """Of the deal, in milliseconds since 1970."""
    in_class: bool
    dealt_for: str | None
    """The saved family or class that the journal names."""
    group: str | None
    """The one that it counts toward."""
    length: int
    """How far the game has been read: every step's position is less."""
    about: dict[str, Any]
    """The rules and the deck, as the game describes them."""
    steps_json: str
    """Left as text until needed, since a class's year has hundreds of thousands of steps."""
    regrouped: int = 0
    """How often a teacher has changed `group`."""
    deleted: int = 0
    """Steps before this position have been deleted."""

    @property
    def steps(self) -> list[list[Json]]:
        """In the order of the journal."""
        return list(json.loads(self.steps_json))

    def merged(self, other: "Evidence") -> "Evidence":
        """A deletion that was made elsewhere takes nothing away from here."""
        own = self.steps
        harmless = all(step[0] >= other.deleted for step in own)
        deleted = max(self.deleted, other.deleted) if harmless else self.deleted
        found = {tuple(step[:4]): step for step in (*other.steps, *own) if step[0] >= deleted}
        steps = sorted(found.values(), key=lambda step: step[:2])
        longer, shorter = (other, self) if other.length > self.length else (self, other)
        latest = max(self, other, key=lambda each: (each.regrouped, each.group or ""))
        about = {} if deleted and not steps else longer.about or shorter.about
        return replace(
            longer,
            about=about,
            steps_json=compact(steps),
            deleted=deleted,
            group=latest.group,
            regrouped=latest.regrouped,
        )

    def erased(self) -> "Evidence":
        """What is left only says how much must not come back."""
        return replace(self, about={}, steps_json="[]", deleted=self.length)
