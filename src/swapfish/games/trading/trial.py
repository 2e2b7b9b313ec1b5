"""A room's trading rules, tried by collectors and scorers. The work is bounded by a count of swaps weighed."""

from collections import Counter
from itertools import accumulate
from math import ceil
from random import Random

from swapfish.core.chance import shuffled
from swapfish.core.reasons import Reason
from swapfish.games.trading.classmates import SECONDS_A_ROUND, rounds_in
from swapfish.games.trading.setup import LIMITS, TradingSetup
from swapfish.rooms.limits import within
from swapfish.sim.forecasts import Spread, TradingForecast, bars_of
from swapfish.sim.rounds import Dice, Floor
from swapfish.trading.rules import SMALLEST_HAND, most_alike
from swapfish.trading.situation import collector, scorer

MOST_PUPILS = 200
MOST_GAMES = 200
MOST_WEIGHED = 400_000
# Trading goes on past an early bell, to see how long it would have stayed lively.
FEWEST_ROUNDS = 30
LIVELY = 1 / 20


def forecast(setup: TradingSetup, pupils: int) -> TradingForecast:
    within(Reason.SETTING_PUPILS, pupils, (2, MOST_PUPILS))
    bell = rounds_in(60_000 * within(Reason.SETTING_MINUTES, setup.minutes, LIMITS["minutes"]))
    rounds, pairs, rng = max(bell, FEWEST_ROUNDS), pupils // 2, Random(0)
    games = max(1, min(MOST_GAMES, MOST_WEIGHED // (rounds * pairs * max(SMALLEST_HAND, setup.hand) ** 2)))
    setup = setup.with_copies_for(pupils).for_room(rng)
    by_round, swaps, scores, winners, bonuses = [0] * rounds, list[int](), list[int](), [], 0
    for _ in range(games):
        strategies = shuffled([(collector, scorer)[seat % 2] for seat in range(pupils)], rng)
        floor = Floor(setup.deal_to(pupils, setup.teams, rng), strategies, Dice(rng.getrandbits(63)))
        made = Counter[int]()
        for number, traded in enumerate(floor.play(rounds)):
            by_round[number] += len(traded)
            made.update(seat for swap in traded for seat in (swap.seat, swap.partner))
            if number + 1 == bell:
                swaps += (made[seat] for seat in range(pupils))
                scores += map(floor.score, range(pupils))
                winners.append(max(scores[-pupils:]))
                bonuses += sum(floor.deal.rules.multiplier(most_alike(hand)) > 1 for hand in floor.hands)
    # The running surplus peaks where the rate falls through `LIVELY`, and one noisy round hardly moves the peak.
    surplus = list(accumulate((count - LIVELY * games * pairs for count in by_round), initial=0.0))
    lively = surplus.index(max(surplus))
    return TradingForecast(
        games=games,
        seconds_a_round=SECONDS_A_ROUND,
        lively_minutes=ceil(lively * SECONDS_A_ROUND / 60),
        still_lively=lively == rounds,
        swaps=sum(swaps) / len(swaps),
        idle=swaps.count(0) / len(swaps),
        bonus=bonuses / len(scores),
        winner=Spread.of(winners),
        scores=Spread.of(scores),
        bars=bars_of(scores),
    )
