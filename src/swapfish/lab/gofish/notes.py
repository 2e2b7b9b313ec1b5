"""What the public events say about each hand, as in `gofish.bots.memory`, but kept up move by move."""

from swapfish.lab.gofish.compiled import Table, inlined, kernel
from swapfish.lab.gofish.piles import count, least, wants_of


@inlined
def note_draw(table: Table, seat: int) -> None:
    table.ruled_out[seat, table.hidden[seat]] = 0
    table.hidden[seat] += 1


@kernel
def note_ask(table: Table, seat: int, whom: int, value: int, caught: bool) -> None:
    explained = wants_of(table, table.known[seat])
    _lacks(table, seat, explained)
    if not explained >> value & 1:
        table.hunches[seat] = table.hunches[seat] & ~(1 << value) | 1 << table.target - value
    if caught:
        _loses(table, whom, value)
        table.known[seat] += table.unit[value]
    else:
        _lacks(table, whom, 1 << value)


@kernel
def note_lay(table: Table, seat: int, pile: int) -> None:
    while pile:
        value = least(table, pile)
        pile -= table.unit[value]
        _loses(table, seat, value)


@inlined
def _lacks(table: Table, seat: int, values: int) -> None:
    for card in range(table.hidden[seat]):
        table.ruled_out[seat, card] |= values
    table.hunches[seat] &= ~values


@kernel
def _loses(table: Table, seat: int, value: int) -> None:
    table.hunches[seat] &= ~(1 << value)
    if count(table, table.known[seat], value):
        table.known[seat] -= table.unit[value]
        return
    oldest = 0
    while table.ruled_out[seat, oldest] >> value & 1:
        oldest += 1
    table.hidden[seat] -= 1
    for card in range(oldest, table.hidden[seat]):
        table.ruled_out[seat, card] = table.ruled_out[seat, card + 1]
