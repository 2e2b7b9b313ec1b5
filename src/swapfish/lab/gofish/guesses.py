"""The hands that each seat may hold, weighed by how well they explain its play.

`bots.guesses` finds the same weights afresh for a few hands. Here nearly all hands are followed from move to move.
Only public events are read here, never `table.hand` of another seat. A weight leaves out how many copies of each
value are about, which depends on who is looking: `sample_deals` puts that in.
"""

from swapfish.gofish.bots.tuning import IDLE_GUESS, IDLE_SURE_CATCH, PASSING_A_SURE_SET
from swapfish.lab.gofish.compiled import Table, fraction, index, inlined, kernel, ones
from swapfish.lab.gofish.piles import count, least, mask_of, wants_of, wants_with, within
from swapfish.lab.gofish.table import COPIES, GUESSES, SLOTS, WORDS

DEALS = 64 * WORDS
TRIES = 10 * DEALS


@kernel
def guess_afresh(table: Table, seat: int) -> None:
    """From the notes alone: at the first ask, or when every guess has proved wrong."""
    table.guesses[seat], table.weight[seat, 0] = 1, 1.0
    table.guess[seat, 0], table.guess_wants[seat, 0] = table.known[seat], wants_of(table, table.known[seat])
    for card in range(table.hidden[seat]):
        guess_draw(table, seat, table.alive & ~table.ruled_out[seat, card], 0)


@kernel
def guess_draw(table: Table, seat: int, values: int, holds_set: int) -> None:
    grown, total, room = 0, 0.0, 1
    while room < table.guesses[seat] * ones(values) * 3 // 2:
        room *= 2
    room = min(room, SLOTS)
    for slot in range(room):
        table.slots[slot] = -1
    for at in range(table.guesses[seat]):
        hand, wants, weight = table.guess[seat, at], table.guess_wants[seat, at], table.weight[seat, at]
        fitting = values & (wants if holds_set else ~wants)
        for value in range(1, table.highest + 1):
            if fitting >> value & 1 and count(table, hand, value) < count(table, table.live, value):
                larger = hand + table.unit[value]
                slot = larger * 0x2545F4914F6CDD1D >> 40 & room - 1
                while table.slots[slot] >= 0 and table.grown[table.slots[slot]] != larger:
                    slot = slot + 1 & room - 1
                if table.slots[slot] < 0:
                    table.slots[slot], table.grown[grown], table.grown_weight[grown] = grown, larger, 0.0
                    table.grown_wants[grown] = wants_with(table, hand, wants, value)
                    grown += 1
                table.grown_weight[table.slots[slot]] += weight
                total += weight
    # Light guesses are thinned at random, and the survivors carry their weight.
    kept, step, due = 0, 1 / GUESSES, fraction(table)
    for at in range(grown):
        weight = table.grown_weight[at] / total
        if weight < step:
            due -= weight / step
            if due > 0:
                continue
            due, weight = due + 1, step
        table.guess[seat, kept], table.guess_wants[seat, kept] = table.grown[at], table.grown_wants[at]
        table.weight[seat, kept] = weight
        kept += 1
    table.guesses[seat] = kept


@kernel
def guess_ask(table: Table, seat: int, whom: int, value: int, caught: bool) -> None:
    """Call this before the notes take the ask in."""
    shown = 0
    for other in range(table.players):
        if not table.guesses[other]:
            guess_afresh(table, other)
        if other != seat:
            shown |= mask_of(table, table.known[other])
    sure, kept = count(table, table.known[whom], value) > 0, 0
    for at in range(table.guesses[seat]):
        hand, wants = table.guess[seat, at], table.guess_wants[seat, at]
        weight = table.weight[seat, at] * _likelihood(table, wants & table.alive, value, sure, shown)
        if caught:
            spare = count(table, table.live, value) - count(table, hand, value)
            if spare <= 0 or (wants >> value ^ table.must_lay >> seat) & 1:
                continue
            hand, wants = hand + table.unit[value], wants_with(table, hand, wants, value)
        table.guess[seat, kept], table.guess_wants[seat, kept], table.weight[seat, kept] = hand, wants, weight
        kept += 1
    table.guesses[seat] = kept
    if caught:
        guess_loss(table, whom, table.unit[value])
        return
    kept = 0
    for at in range(table.guesses[whom]):
        if not count(table, table.guess[whom, at], value):
            table.guess[whom, kept], table.guess_wants[whom, kept] = table.guess[whom, at], table.guess_wants[whom, at]
            table.weight[whom, kept] = table.weight[whom, at]
            kept += 1
    table.guesses[whom] = kept


@kernel
def guess_loss(table: Table, seat: int, pile: int) -> None:
    kept = 0
    for at in range(table.guesses[seat]):
        if within(table, pile, table.guess[seat, at]):
            hand = table.guess[seat, at] - pile
            wants = wants_of(table, hand)
            if not (wants ^ table.must_lay >> seat) & 1:
                table.guess[seat, kept], table.guess_wants[seat, kept] = hand, wants
                table.weight[seat, kept] = table.weight[seat, at]
                kept += 1
    table.guesses[seat] = kept


@inlined
def _likelihood(table: Table, wanted: int, value: int, sure: bool, shown: int) -> float:
    if wanted >> value & 1 and sure:
        return 1 / ones(wanted & shown)
    usual = 1 / ones(wanted) if wanted >> value & 1 else IDLE_SURE_CATCH if sure else IDLE_GUESS
    return usual * PASSING_A_SURE_SET if wanted & shown else usual


@kernel
def sample_deals(table: Table, seat: int) -> None:
    """Deal the other hands again and again. A bit of `holds[whom, value, n]` says that one deal gave more than n."""
    unknown = table.live - table.hand[seat]
    for whom in range(table.players):
        if whom != seat:
            unknown -= table.known[whom]
            for value in range(table.highest + 1):
                for copy in range(COPIES):
                    for word in range(WORDS):
                        table.holds[whom, value, copy, word] = 0
    table.deals = 0
    for whom in range(table.players):
        if whom != seat and not _weigh(table, whom, unknown):
            guess_afresh(table, whom)
            if not _weigh(table, whom, unknown):
                return
    for _ in range(TRIES):
        left, odds = unknown, 1.0
        for whom in range(table.players):
            if whom != seat:
                table.sampled[whom] = table.guess[whom, _pick(table, whom)]
                hidden = table.sampled[whom] - table.known[whom]
                # Each hand was weighed as if it were dealt first.
                odds *= _ways(table, hidden, left) / _ways(table, hidden, unknown)
                if not odds:
                    break
                left -= hidden
        if fraction(table) < odds:
            _keep_deal(table, seat)
            if table.deals == DEALS:
                return


@kernel
def _weigh(table: Table, whom: int, unknown: int) -> bool:
    total = 0.0
    for at in range(table.guesses[whom]):
        total += table.weight[whom, at] * _ways(table, table.guess[whom, at] - table.known[whom], unknown)
        table.running[whom, at] = total
    return total > 0


@inlined
def _ways(table: Table, pile: int, source: int) -> float:
    """In how many ways these cards can be drawn in one given order."""
    if not within(table, pile, source):
        return 0.0
    ways = 1.0
    while pile:
        value = least(table, pile)
        ways *= count(table, source, value)
        pile, source = pile - table.unit[value], source - table.unit[value]
    return ways


@inlined
def _pick(table: Table, whom: int) -> int:
    first, span = 0, table.guesses[whom]
    mark = fraction(table) * table.running[whom, span - 1]
    while span > 1:
        half = span >> 1
        first += half * (table.running[whom, index(first + half - 1)] <= mark)
        span -= half
    return index(first)


@inlined
def _keep_deal(table: Table, seat: int) -> None:
    word, bit = table.deals >> 6, 1 << (table.deals & 63)
    table.deals += 1
    for whom in range(table.players):
        hand = table.sampled[whom] if whom != seat else 0
        while hand:
            value = least(table, hand)
            hand -= table.unit[value]
            table.holds[whom, value, min(COPIES - 1, count(table, hand, value)), word] |= bit
