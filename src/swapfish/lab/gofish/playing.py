"""Whole games, compiled. The reference is `gofish.engine` with `bots.play_out`."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from numba import from_dtype, njit, types
from numpy.typing import NDArray

from swapfish import gofish
from swapfish.gofish.bots import MOST_MOVES
from swapfish.gofish.rules import HAND, REFILL
from swapfish.lab.gofish.compiled import Table, index, inlined, kernel, lowest, merged, roll, seed_dice, short_loops
from swapfish.lab.gofish.expert import expert, expert_set
from swapfish.lab.gofish.guesses import guess_ask, guess_draw, guess_loss
from swapfish.lab.gofish.notes import note_ask, note_draw, note_lay
from swapfish.lab.gofish.piles import count, least, usual_set, wants_of, wants_with
from swapfish.lab.gofish.sharp import sharp
from swapfish.lab.gofish.simple import gentle, steady
from swapfish.lab.gofish.table import EXPERT, GENTLE, STEADY, TABLE

Array = NDArray[Any]


@cache
def play_games() -> Callable[[Array, int, Array, Array, Array, Array, Array], int]:
    """The one entry point. Numba's cache watches only this file and the closure, which therefore holds a digest."""
    sources = sorted([*Path(__file__).parent.glob("*.py"), *Path(gofish.__file__).parent.rglob("*.py")])
    digest = sha256(b"".join(path.read_bytes() for path in sources)).digest()[:7]
    stamp = int.from_bytes(digest)

    def play(tables: Array, first: int, sets: Array, asks: Array, moves: Array, decks: Array, log: Array) -> int:
        table = tables[0]
        for game in range(len(moves)):
            _deal(table, first + game)
            _play_out(table, log[game if table.logged else 0])
            moves[game] = table.moves
            for bot in range(table.players):
                seat = (bot + first + game) % table.players
                sets[game, bot], asks[game, bot] = table.score[seat], table.asks[seat]
            for card in range(table.cards if table.logged else 0):
                decks[game, card] = table.stock[card]
        return stamp

    options: dict[str, Any] = {"cache": True, "nogil": True, "_nrt": False, "error_model": "numpy"}
    counts = types.int32[:, ::1]
    signature = (
        from_dtype(TABLE)[::1],
        types.int64,
        counts,
        counts,
        types.int32[::1],
        types.uint8[:, ::1],
        types.int64[:, ::1],
    )
    with short_loops():
        return njit(signature, **options)(play)


@kernel
def _deal(table: Table, number: int) -> None:
    seed_dice(table, number)
    table.live, table.alive = table.whole, table.values
    for card in range(table.cards):
        other = roll(table, card + 1)
        table.stock[card] = table.stock[other]
        table.stock[other] = table.deck[card]
    table.top, table.holders, table.must_lay, table.moves = table.players * HAND, (1 << table.players) - 1, 0, 0
    for bot in range(table.players):
        table.level[(bot + number) % table.players] = table.entered[bot]
    for seat in range(table.players):
        hand = held = 0
        for card in range(HAND):
            value = index(table.stock[seat * HAND + card])
            hand, held = hand + table.unit[value], held | 1 << value
            table.ruled_out[seat, card] = 0
        table.hand[seat], table.held[seat], table.size[seat], table.hidden[seat] = hand, held, HAND, HAND
        table.wants[seat] = wants_of(table, hand)
        table.must_lay |= (table.wants[seat] & 1) << seat
        table.score[seat] = table.asks[seat] = table.newest[seat] = 0
        table.known[seat] = table.hunches[seat] = table.guesses[seat] = 0


# Merged with its caller, or LLVM would optimize every kernel below it one more time.
@merged
def _play_out(table: Table, log: Array) -> None:
    """The log has a lay as its pile and seat, and an ask as a negative number."""
    turn, changed = 0, True
    while table.moves < MOST_MOVES:
        if table.must_lay:
            seat = index(lowest(table.must_lay))
            pile = expert_set(table, seat) if table.level[seat] == EXPERT else usual_set(table, seat)
            _lay(table, seat, pile)
            move, changed = pile << 3 | seat, True
        else:
            if table.top == table.cards:
                if changed and not wants_of(table, table.live) & 1:
                    return
                changed = False
                while not table.holders >> turn & 1:
                    turn = _after(table, turn)
            seat, level = index(turn), table.level[index(turn)]
            if level == STEADY:
                whom, value = steady(table, seat)
            elif level == GENTLE:
                whom, value = gentle(table, seat)
            else:
                whom, value = expert(table, seat) if level == EXPERT else (0, 0)
                if not value:
                    whom, value = sharp(table, seat)
            if not _ask(table, seat, index(whom), index(value)):
                turn = _after(table, turn)
            move = -(value << 6 | whom << 3 | seat)
        if table.logged and table.moves < len(log):
            log[table.moves] = move
        table.moves += 1


@inlined
def _after(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@inlined
def _ask(table: Table, seat: int, whom: int, value: int) -> bool:
    table.asks[seat] += 1
    caught = table.held[whom] >> value & 1 == 1
    if caught:
        _lose(table, whom, value)
        table.wants[whom] = wants_of(table, table.hand[whom])
        _gain(table, seat, value)
    if table.noting:
        if table.guessing:
            guess_ask(table, seat, whom, value, caught)
        note_ask(table, seat, whom, value, caught)
    if caught:
        _refill(table, whom)
    elif table.top < table.cards:
        _draw(table, seat)
    return bool(caught)


@inlined
def _lay(table: Table, seat: int, pile: int) -> None:
    table.score[seat] += 1
    table.live -= pile
    rest = pile
    while rest:
        value = least(table, rest)
        rest -= table.unit[value]
        _lose(table, seat, value)
        table.alive &= ~((count(table, table.live, value) == 0) << value)
    table.wants[seat] = wants_of(table, table.hand[seat])
    table.must_lay &= ~((~table.wants[seat] & 1) << seat)
    if table.noting:
        if table.guessing:
            guess_loss(table, seat, pile)
        note_lay(table, seat, pile)
    _refill(table, seat)


@inlined
def _refill(table: Table, seat: int) -> None:
    if not table.hand[seat]:
        for _ in range(min(REFILL, table.cards - table.top)):
            _draw(table, seat)
        table.holders &= ~((table.hand[seat] == 0) << seat)


@inlined
def _draw(table: Table, seat: int) -> None:
    _gain(table, seat, index(table.stock[index(table.top)]))
    table.top += 1
    if table.noting:
        if table.guessing:
            guess_draw(table, seat, table.alive, table.must_lay >> seat & 1)
        note_draw(table, seat)


@inlined
def _gain(table: Table, seat: int, value: int) -> None:
    wants = wants_with(table, table.hand[seat], table.wants[seat], value)
    table.must_lay |= (wants & 1) << seat
    table.wants[seat], table.newest[seat] = wants, value
    table.hand[seat] += table.unit[value]
    table.held[seat] |= 1 << value
    table.size[seat] += 1


@inlined
def _lose(table: Table, seat: int, value: int) -> None:
    table.hand[seat] -= table.unit[value]
    table.held[seat] &= ~((count(table, table.hand[seat], value) == 0) << value)
    table.size[seat] -= 1
