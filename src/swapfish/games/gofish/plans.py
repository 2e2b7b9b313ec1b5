"""Seating plans: forming tables, and changing them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from swapfish.core.errors import Refused
from swapfish.core.reasons import Reason
from swapfish.gofish.rules import FEWEST_PLAYERS, MOST_PLAYERS
from swapfish.rooms.classroom.roster import Roster, Seating, no_such_table

Plan = tuple[Seating, ...]
Party = tuple[int, ...]
"""The pupils on one device."""

MOST_TABLES = 60


def formed(roster: Roster, size: int, groups: Mapping[int, int]) -> Plan:
    """`groups` has pupils' saved groups. Each sits at the table of its number, and one too large at several."""
    by_group: dict[int | None, list[Party]] = {}
    for party in dict.fromkeys(roster.party(pupil) for pupil in roster.present):
        by_group.setdefault(next((groups[each] for each in party if each in groups), None), []).append(party)
    tables, others = dict[int, list[Party]](), list[list[Party]]()
    for group, parties in by_group.items():
        if group is None:
            others += _filled(parties, size)
        else:
            tables[group], *more = [parties] if _count(parties) <= MOST_PLAYERS else _filled(parties, size)
            others += more
    tables |= zip([each for each in range(1, MOST_TABLES + 1) if each not in tables], others, strict=False)
    rules = {seating.table: seating.rules for seating in roster.plan}
    return tuple(
        Seating(number, tuple(pupil for party in tables[number] for pupil in party), rules=rules.get(number))
        for number in sorted(tables)
    )


def _filled(parties: list[Party], size: int) -> list[list[Party]]:
    """Tables fill in the order of arrival. Those who share a tablet stay together, and nobody sits alone."""
    tables: list[list[Party]] = []
    for party in parties:
        if table := next((each for each in tables if _count(each) + len(party) <= size), None):
            table.append(party)
        else:
            tables.append([party])
    for lone in [table for table in tables if _count(table) == 1]:
        others = [table for table in reversed(tables) if table and table is not lone]
        if spare := next((each for each in others if len(each[-1]) == 1 and _count(each) > FEWEST_PLAYERS), None):
            lone.append(spare.pop())
        elif roomy := next((each for each in others if _count(each) < MOST_PLAYERS), None):
            roomy.append(lone.pop())
    return list(filter(None, tables))


def without(plan: Plan, pupils: Iterable[int]) -> Plan:
    gone = set(pupils)
    rest = (replace(seating, pupils=tuple(each for each in seating.pupils if each not in gone)) for seating in plan)
    return tuple(seating for seating in rest if seating.pupils)


def moved(plan: Plan, pupils: tuple[int, ...], table: int) -> Plan:
    """To a table, which is opened if it is new. People take the places of its bots."""
    if not 1 <= table <= MOST_TABLES:
        raise no_such_table(table)
    old = next((seating for seating in plan if seating.table == table), Seating(table, ()))
    coming = tuple(each for each in pupils if each not in old.pupils)
    if len(old.pupils) + len(coming) > MOST_PLAYERS:
        raise Refused(Reason.TABLE_FULL, most=MOST_PLAYERS)
    return replaced(
        without(plan, pupils), replace(old, pupils=old.pupils + coming, bots=max(0, old.bots - len(coming)))
    )


def replaced(plan: Plan, seating: Seating) -> Plan:
    others = (each for each in plan if each.table != seating.table)
    return tuple(sorted((*others, seating), key=lambda each: each.table))


def free_table(plan: Plan, in_play: Iterable[int]) -> int:
    return min(set(range(1, MOST_TABLES + 2)) - {*in_play, *(seating.table for seating in plan)})


def _count(table: list[Party]) -> int:
    return sum(map(len, table))
