"""Evidence added up for each child, and the totals that progress of format 1 kept in its place."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

from swapfish.core.errors import BadInput, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, need, plain, read
from swapfish.progress.evidence import HOME, TOTALS, Evidence
from swapfish.progress.learning import Learning, total
from swapfish.progress.played import Cursor, Games, Reading, digest
from swapfish.rooms.journal import is_class


@dataclass(frozen=True, slots=True)
class _Part:
    opened_at: int
    position: int
    at: int
    learning: Learning


@dataclass(frozen=True, slots=True)
class _OldRoom:
    opened_at: int
    children: tuple[Learning, ...]


@dataclass(frozen=True, slots=True)
class _OldMark:
    code: str
    length: int


@dataclass(frozen=True, slots=True)
class _OldProgress:
    rooms: tuple[_OldRoom, ...] = ()
    read: tuple[_OldMark, ...] = ()


def learning_in(games: Games, evidence: Sequence[Evidence]) -> tuple[Learning, ...]:
    """One for each animal, in the order in which they first appear."""
    by_animal: dict[str, list[_Part]] = {}
    for each in evidence:
        for part in _parts(games, each):
            by_animal.setdefault(part.learning.animal, []).append(part)
    return tuple(total(animal, _in_order(parts)) for animal, parts in by_animal.items())


def from_old_progress(
    games: Games, group: str, document: Json, journal_of: Callable[[str], Sequence[Json]]
) -> list[Evidence]:
    """Each room's totals, and the home family's deleted games, which were marked as read and given no totals."""
    if isinstance(document, dict) and document.get("format") != 1:
        raise BadInput(Reason.LATER_PROGRESS)
    old: _OldProgress = read(_OldProgress, document, "progress")
    found = [_totals(group, room) for room in old.rooms]
    counted = {room.opened_at for room in old.rooms}
    for mark in old.read if group == HOME else ():
        with suppress(SwapfishError, LookupError, TypeError):  # a damaged room has nothing that could come back
            journal = journal_of(mark.code)[: mark.length]
            if journal and journal[0]["at"] not in counted and _may_be_at_home(journal):
                reading = Reading(games, mark.code, journal[:2], Cursor(), journal)
                found += [each.erased() for each in reading.evidence() if each.group == HOME]
    return found


def _parts(games: Games, evidence: Evidence) -> Iterator[_Part]:
    if evidence.kind == TOTALS:
        for child in need(tuple[Learning, ...], evidence.about, "children") if evidence.about else ():
            yield _Part(evidence.opened_at, 0, max((fact.at for fact in child.facts), default=evidence.at), child)
        return
    by_animal: dict[str, list[Json]] = {}
    for step in evidence.steps:
        by_animal.setdefault(step[2], []).append(step)
    for animal, steps in by_animal.items():
        position, after = steps[-1][:2]
        learning = games[evidence.kind].learning(evidence, animal, steps)
        yield _Part(evidence.opened_at, evidence.position + position, evidence.at + after, learning)


def _in_order(parts: list[_Part]) -> list[Learning]:
    """Within a room it is the journal's order, whatever the clock did. Between rooms there is only the clock."""
    timed = []
    for _, room in groupby(
        sorted(parts, key=lambda part: (part.opened_at, part.position)), lambda part: part.opened_at
    ):
        latest = 0
        for part in room:
            latest = max(latest, part.at)
            timed.append((latest, part.learning))
    return [learning for _, learning in sorted(timed, key=lambda each: each[0])]


def _totals(group: str, room: _OldRoom) -> Evidence:
    whole = total("", list(room.children))
    tries = sum(sum(plain(fact.asks + fact.lays).values()) for fact in whole.facts)
    # Of two readings of one room, the later has more in it.
    length = 1 + len(room.children) + tries + whole.rounds + whole.talks + whole.swaps
    length += sum(word.times for word in whole.words)
    name, at = digest(group, room.opened_at), room.opened_at
    return Evidence(
        name, TOTALS, at, name, 0, at, False, group, group, length, {"children": plain(room.children)}, "[]"
    )


def _may_be_at_home(journal: Sequence[Json]) -> bool:
    setups = (entry["fact"]["setup"] for entry in journal if "setup" in entry["fact"])
    return not is_class(journal[0]) or any(setup["game"].get("group") == HOME for setup in setups)
