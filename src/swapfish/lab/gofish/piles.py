"""Sums, on piles of cards. The reference is `gofish.adding`."""

from swapfish.gofish.rules import HAND
from swapfish.lab.gofish.compiled import Table, highest, index, inlined, kernel, lowest
from swapfish.lab.gofish.table import SETS


@inlined
def count(table: Table, pile: int, value: int) -> int:
    return int(pile >> value * table.width & (1 << table.width) - 1)


@inlined
def least(table: Table, pile: int) -> int:
    return index(table.value_at[index(lowest(pile))])


@inlined
def greatest(table: Table, pile: int) -> int:
    return index(table.value_at[index(highest(pile))])


@inlined
def size_of(table: Table, pile: int) -> int:
    size = 0
    while pile:
        pile -= table.unit[least(table, pile)]
        size += 1
    return size


@inlined
def mask_of(table: Table, pile: int) -> int:
    mask = 0
    while pile:
        value = least(table, pile)
        pile -= table.unit[value]
        mask |= 1 << value
    return mask


@inlined
def within(table: Table, part: int, whole: int) -> bool:
    """A count that is too small has to borrow from the next."""
    return whole >= part and not (whole ^ part ^ whole - part) & table.edges


@inlined
def wants_of(table: Table, pile: int) -> int:
    """The mask of values that would complete a set. Bit 0 says that the pile holds one already."""
    if table.max_set:
        return _limited_wants(table, pile)
    wants: int = 1 << table.target
    while pile:
        value = least(table, pile)
        pile -= table.unit[value]
        wants |= wants >> value
    return wants


@inlined
def wants_with(table: Table, pile: int, wants: int, value: int) -> int:
    """`wants_of` a pile with one card more."""
    return _limited_wants(table, pile + table.unit[value]) if table.max_set else wants | wants >> value


@kernel
def _limited_wants(table: Table, pile: int) -> int:
    for cards in range(table.max_set + 1):
        table.layers[cards] = 1 << table.target
    while pile:
        value = least(table, pile)
        pile -= table.unit[value]
        for cards in range(table.max_set, 0, -1):
            table.layers[cards] |= table.layers[cards - 1] >> value
    return int(table.layers[table.max_set - 1] | table.layers[table.max_set] & 1)


@kernel
def list_sets(table: Table, pile: int, start: int) -> int:
    """Put the pile's sets, high cards first and `SETS` at most, in `table.sets` from `start`. Returns their end."""
    end, depth, chosen, gap = start, 0, 0, table.target
    while True:
        if pile and (depth < table.max_set or not table.max_set):
            value = greatest(table, pile)
            if value < gap:
                table.path[index(depth)] = pile
                pile -= table.unit[value]
                depth, chosen, gap = depth + 1, chosen + table.unit[value], gap - value
                continue
            if value == gap and end < start + SETS:
                table.sets[index(end)] = chosen + table.unit[value]
                end += 1
        elif depth:
            depth -= 1
            pile = table.path[index(depth)]
            value = greatest(table, pile)
            chosen, gap = chosen - table.unit[value], gap + value
        else:
            return end
        pile &= table.unit[value] - 1


@inlined
def usual_set(table: Table, seat: int) -> int:
    """The first of `best_sets`."""
    hand, newest = table.hand[seat], table.newest[seat]
    if not newest:
        return _first_of_the_most(table, hand)
    # Every set needs the card that has just come, so only one can be laid.
    partner = table.target - newest
    if table.held[seat] >> partner & 1 and (partner != newest or count(table, hand, newest) > 1):
        return int(table.unit[newest] + table.unit[index(partner)])
    return _smallest(table, hand)


@kernel
def _smallest(table: Table, hand: int) -> int:
    best, fewest = 0, table.cards + 1
    for at in range(list_sets(table, hand, 0)):
        size = size_of(table, table.sets[at])
        if size < fewest:
            best, fewest = table.sets[at], size
    return best


@kernel
def _first_of_the_most(table: Table, hand: int) -> int:
    """For a hand as dealt, which holds three sets at most."""
    end = list_sets(table, hand, 0)
    best, most = table.sets[0], 0
    for one in range(end if end > 1 else 0):
        first = table.sets[one]
        size = size_of(table, first)
        merit = 2 * HAND - size
        for two in range(end):
            second = table.sets[two]
            if within(table, second, hand - first):
                both, rest = size + size_of(table, second), hand - first - second
                merit = max(merit, 5 * HAND if both < HAND and wants_of(table, rest) & 1 else 4 * HAND - both)
        if merit > most:
            best, most = first, merit
    return int(best)
