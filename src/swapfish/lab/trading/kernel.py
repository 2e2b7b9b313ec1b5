"""The model of `sim.rounds`, compiled. It draws the same numbers in the same order, so the games are the same.

A strategy is a table of what each shape of hand is worth, and a swap is two look-ups: `less` gives the shape with a
card taken from a group, and `more` with one added.
"""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from swapfish.sim.rounds import INCREMENT, LUCK, MULTIPLIER

Array = NDArray[Any]
_MULTIPLIER, _INCREMENT, _HALF = np.uint64(MULTIPLIER), np.uint64(INCREMENT), np.uint64(32)
NOT_STOPPED = -1


@njit(cache=True, inline="always")
def _roll(dice: np.uint64, limit: int) -> tuple[np.uint64, Any]:
    dice = dice * _MULTIPLIER + _INCREMENT
    return dice, np.int64((dice >> _HALF) * np.uint64(limit) >> _HALF)


@njit(cache=True, nogil=True)
def play(
    hands: Array,  # game, seat, card: sorted words, which are traded in place
    tiers: Array,  # game, word: the rank of its value
    seeds: Array,  # game
    strategies: Array,  # seat
    teams: Array,  # seat: its team, or a number of its own
    worth: Array,  # rounds left (the last row serves for more), strategy, shape
    less: Array,  # shape, tier, count
    more: Array,
    selections: Array,  # each way to choose cards from a hand: how many, then their places
    rounds: int,
    until_stopped: bool,
    final: Array,  # out: game, seat: the shape at the end
    made: Array,  # out: game, seat: swaps
    by_round: Array,  # out: game, round (the last column takes any later): swaps
    stopped: Array,  # out: game: the round after which no two pupils would swap
    log: Array,  # out, if it has room: game, swap: seat, partner, and the selection of each
) -> None:
    games, students, size = hands.shape
    ways = len(selections)
    counts = np.zeros((students, tiers.shape[1]), np.int64)
    # For each seat, the selections that differ, and the shape of what stays.
    choices, rests = np.zeros((students, ways), np.int64), np.zeros((students, ways), np.int64)
    choice_count = np.zeros(students, np.int64)
    order, best = np.zeros(students, np.int64), np.zeros((ways * ways, 2), np.int64)

    def take_stock(game: int, seat: int) -> None:
        counts[seat] = 0
        shape = 0
        for card in range(size):
            word = hands[game, seat, card]
            shape = more[shape, tiers[game, word], counts[seat, word]]
            counts[seat, word] += 1
        final[game, seat] = shape
        found = 0
        for selection in range(ways):
            rest, before, alike, repeated = shape, -1, 0, False
            for each in range(selections[selection, 0]):
                card = selections[selection, 1 + each]
                word = hands[game, seat, card]
                follows = card > 0 and hands[game, seat, card - 1] == word
                if follows and before != card - 1:
                    repeated = True
                    break
                alike = alike + 1 if follows else 0
                rest, before = less[rest, tiers[game, word], counts[seat, word] - alike], card
            if not repeated:
                choices[seat, found], rests[seat, found] = selection, rest
                found += 1
        choice_count[seat] = found

    def receiving(game: int, seat: int, shape: int, giver: int, selection: int) -> int:
        before, alike = -1, 0
        for each in range(selections[selection, 0]):
            word = hands[game, giver, selections[selection, 1 + each]]
            alike = alike + 1 if word == before else 0
            shape, before = more[shape, tiers[game, word], counts[seat, word] + alike], word
        return shape

    def overlap(game: int, seat: int, gives: int, partner: int, gets: int) -> bool:
        shared = False
        for mine in range(selections[gives, 0]):
            for theirs in range(selections[gets, 0]):
                shared |= (
                    hands[game, seat, selections[gives, 1 + mine]] == hands[game, partner, selections[gets, 1 + theirs]]
                )
        return shared

    def weigh(game: int, seat: int, partner: int, row: int, picker: int) -> int:
        """Puts the picker's favourite swaps in `best`, and counts them."""
        first, second = strategies[seat], strategies[partner]
        mine, theirs = worth[row, first, final[game, seat]], worth[row, second, final[game, partner]]
        teammates, most, ties = teams[seat] == teams[partner], 0.0, 0
        for give in range(choice_count[seat]):
            gives = choices[seat, give]
            for get in range(choice_count[partner]):
                gets = choices[partner, get]
                if ways == size:
                    given, got = hands[game, seat, gives], hands[game, partner, gets]
                    if given == got:
                        continue
                    my_shape = more[rests[seat, give], tiers[game, got], counts[seat, got]]
                    their_shape = more[rests[partner, get], tiers[game, given], counts[partner, given]]
                elif selections[gives, 0] != selections[gets, 0] or overlap(game, seat, gives, partner, gets):
                    continue
                else:
                    my_shape = receiving(game, seat, rests[seat, give], partner, gets)
                    their_shape = receiving(game, partner, rests[partner, get], seat, gives)
                gain, other = worth[row, first, my_shape] - mine, worth[row, second, their_shape] - theirs
                if teammates:
                    gain = other = gain + other
                if min(gain, other) > 0:
                    liking = other if picker else gain
                    if liking > most:
                        most, ties = liking, 0
                    if liking == most:
                        best[ties, 0], best[ties, 1] = gives, gets
                        ties += 1
        return ties

    def settled(game: int) -> bool:
        seat, ties = 1, 0
        while seat < students and not ties:
            for partner in range(seat):
                ties += weigh(game, seat, partner, 0, 0)
            seat += 1
        return not ties

    for game in range(games):
        for seat in range(students):
            take_stock(game, seat)
        dice, swaps, checked = seeds[game], 0, -1
        stopped[game] = NOT_STOPPED
        for played in range(rounds):
            if until_stopped and swaps != checked:
                if settled(game):
                    stopped[game] = played
                    break
                checked = swaps
            row = min(rounds - played, len(worth)) - 1
            for place in range(students):
                order[place] = place
            for place in range(students - 1, 0, -1):
                dice, other = _roll(dice, place + 1)
                order[place], order[other] = order[other], order[place]
            for place in range(0, students - 1, 2):
                seat, partner = order[place], order[place + 1]
                dice, luck = _roll(dice, LUCK)
                ties = weigh(game, seat, partner, row, luck % 2)
                if not ties:
                    continue
                gives, gets = best[luck // 2 % ties]
                for each in range(1, selections[gives, 0] + 1):
                    mine, theirs = selections[gives, each], selections[gets, each]
                    given = hands[game, seat, mine]
                    hands[game, seat, mine], hands[game, partner, theirs] = hands[game, partner, theirs], given
                for each in (seat, partner):
                    _sort(hands[game, each])
                    take_stock(game, each)
                    made[game, each] += 1
                if log.shape[1]:
                    log[game, swaps] = seat, partner, gives, gets
                by_round[game, min(played, by_round.shape[1] - 1)] += 1
                swaps += 1


@njit(cache=True)
def _sort(hand: Array) -> None:
    for end in range(1, len(hand)):
        for place in range(end, 0, -1):
            if hand[place - 1] > hand[place]:
                hand[place - 1], hand[place] = hand[place], hand[place - 1]
