"""`gentle` and `steady`, as in `gofish.bots.simple`. An ask is whom, and for what value."""

from swapfish.gofish.bots.simple import WANDERS_OTHERWISE, WANDERS_WHEN_BEHIND
from swapfish.lab.gofish.compiled import Table, any_of, fraction, inlined, kernel
from swapfish.lab.gofish.piles import count, mask_of


@inlined
def steady(table: Table, seat: int) -> tuple[int, int]:
    unseen = table.live - table.hand[seat]
    wanted = table.wants[seat] & table.alive
    # Drawing again, when this hand holds the last copies, is quicker than finding all such values first.
    while wanted:
        value = any_of(table, wanted)
        if count(table, unseen, value):
            return any_of(table, table.holders & ~(1 << seat)), value
        wanted ^= 1 << value
    return any_of(table, _fair_game(table, seat)), any_of(table, mask_of(table, unseen))


@kernel
def gentle(table: Table, seat: int) -> tuple[int, int]:
    unseen = table.live - table.hand[seat]
    useless = mask_of(table, unseen) & ~table.wants[seat]
    behind = True
    for other in range(table.players):
        behind &= other == seat or table.score[seat] < table.score[other]
    wanders = WANDERS_WHEN_BEHIND if behind or table.top == table.cards else WANDERS_OTHERWISE
    if not useless or fraction(table) >= wanders:
        return steady(table, seat)
    while True:
        value = any_of(table, useless)
        if fraction(table) * count(table, unseen, value) ** 2 < 1:
            return any_of(table, _fair_game(table, seat)), value


@inlined
def _fair_game(table: Table, seat: int) -> int:
    askable: int = table.holders & ~(1 << seat)
    if table.top < table.cards:
        return askable
    largest = 0
    for other in range(1, table.players):
        if table.size[other] > table.size[largest]:
            largest = other
    return askable & ~(1 << largest) or askable
