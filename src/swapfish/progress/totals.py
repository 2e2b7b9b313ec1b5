"""Evidence added up for each child, and the totals that progress of format 1 kept in its place."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from typing import Any

from swapfish.core.errors import BadInput, SwapfishError
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, need, plain, read
from swapfish.progress.evidence import HOME, TOTALS, Evidence, compact
from swapfish.progress.history import History
from swapfish.progress.learning import Learning, SumFact, most_first
from swapfish.progress.played import Cursor, Games, Reading, ReportedGame, digest
from swapfish.progress.tallies import Asks, FactTally, SumsTally, TalkTally, Tallied, Tally
from swapfish.rooms.journal import is_class

MOST_OLD_SETS = 100
"""Of one fact in one room. A file may claim any number."""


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


def tallied(games: Games, evidence: Evidence) -> Tallied:
    if evidence.kind == TOTALS:
        children = need(tuple[Learning, ...], evidence.about, "children") if evidence.about else ()
        at = max((fact.at for child in children for fact in child.facts), default=evidence.at)
        tallies = [_old_tally(child, evidence.at) for child in children]
        return Tallied(evidence.opened_at, evidence.at, at, compact(tallies))
    by_animal: dict[str, list[Json]] = {}
    for step in (steps := evidence.steps):
        by_animal.setdefault(step[2], []).append(step)
    tallies = [_tally(games[evidence.kind], evidence, animal, own) for animal, own in by_animal.items()]
    after = steps[-1][1] if steps else 0
    return Tallied(evidence.opened_at, evidence.at, evidence.at + after, compact(tallies))


def histories(games: Iterable[Tallied]) -> dict[str, History]:
    """By animal, in the order in which they first appear. Each room's games come in the order of their deals."""
    found: dict[str, History] = {}
    for game in _in_order(games):
        for animal, sums, talk in game.tallies:
            history = found.get(animal) or found.setdefault(animal, History(animal))
            for each in sums:
                history.add_sums(game.dealt_at, game.at, each)
            if talk:
                history.add_talk(game.at, talk)
    return found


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


def _in_order(games: Iterable[Tallied]) -> list[Tallied]:
    """Within a room, as they were dealt, whatever the clock did. Between rooms there is only the clock."""
    timed = []
    for _, room in groupby(sorted(games, key=attrgetter("opened_at")), attrgetter("opened_at")):
        latest = 0
        for game in room:
            latest = max(latest, game.at)
            timed.append((latest, game))
    return [game for _, game in sorted(timed, key=itemgetter(0))]


def _tally(game: ReportedGame[Any], evidence: Evidence, animal: str, steps: list[Json]) -> Tally:
    sums = game.sums(evidence, steps)
    return Tally(animal, [sums] if sums else [], _talk(game.learning(evidence, animal, steps)))


def _talk(child: Learning) -> TalkTally | None:
    if not child.rounds:
        return None
    words, partners, sentences = (
        {each.what: each.times for each in most_first(said)} for said in (child.words, child.partners, child.sentences)
    )
    counts = child.rounds, child.class_rounds, child.talks, child.approached, child.swaps
    return TalkTally(*counts, words, partners, sentences)


def _old_tally(child: Learning, opened_at: int) -> Tally:
    """Totals left out odd asks, so theirs cannot be weighed against chance. Their misses and hints count."""
    sums = []
    for target in dict.fromkeys(map(sum, (*child.pairs, *(fact.terms for fact in child.facts)))):
        facts = [fact for fact in child.facts if sum(fact.terms) == target]
        kind = "plus-minus" if any(term < 0 for fact in facts for term in fact.terms) else "add"
        max_set = 2 if all(len(fact.terms) == 2 for fact in facts) else None
        pairs = [pair[0] for pair in child.pairs if sum(pair) == target]
        laid = ((fact.terms,) * min(fact.lays.unaided + fact.lays.hinted, MOST_OLD_SETS) for fact in facts)
        tallies = [_old_fact(fact, fact.at - opened_at) for fact in facts if fact.terms]
        sums.append(SumsTally(target, kind, max_set, pairs, tallies, Asks(), list(chain(*laid)), ()))
    return Tally(child.animal, sums, _talk(child))


def _old_fact(fact: SumFact, after: int) -> FactTally:
    counts = (*astuple(fact.asks), *astuple(fact.lays))
    # An ask and the lay of its catch were counted as two.
    streak = fact.streak // 2 if fact.difficulty else fact.streak
    return FactTally(fact.terms, counts, after, after, streak, bool(fact.difficulty), bool(counts[0] + counts[3]))


def _totals(group: str, room: _OldRoom) -> Evidence:
    tries = sum(sum(astuple(fact.asks + fact.lays)) for child in room.children for fact in child.facts)
    # Of two readings of one room, the later has more in it.
    length = 1 + len(room.children) + tries + sum(each.rounds + each.talks + each.swaps for each in room.children)
    length += sum(word.times for child in room.children for word in child.words)
    name, at = digest(group, room.opened_at), room.opened_at
    return Evidence(
        name, TOTALS, at, name, 0, at, False, group, group, length, {"children": plain(room.children)}, "[]"
    )


def _may_be_at_home(journal: Sequence[Json]) -> bool:
    setups = (entry["fact"]["setup"] for entry in journal if "setup" in entry["fact"])
    return not is_class(journal[0]) or any(setup["game"].get("group") == HOME for setup in setups)
