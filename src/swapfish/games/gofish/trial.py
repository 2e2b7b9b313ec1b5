"""A room's Go Fish rules, tried by `steady` bots. The work is bounded by a count of moves and the cards in them."""

from math import ceil
from random import Random

from swapfish import gofish
from swapfish.core.reasons import Reason
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.gofish.bots import move_of
from swapfish.gofish.bots.simple import steady
from swapfish.gofish.rules import FEWEST_PLAYERS, MOST_PLAYERS
from swapfish.rooms.limits import within
from swapfish.sim.forecasts import GoFishForecast, Spread, bars_of

MOST_GAMES = 200
MOST_WORK = 600_000
MOST_MOVES = 1_000
# A guess at how long a child takes to ask, or to find and lay a set.
SECONDS_A_MOVE = 15


def forecast(setup: GoFishSetup, pupils: int) -> GoFishForecast:
    within(Reason.SETTING_PUPILS, pupils, (FEWEST_PLAYERS, MOST_PLAYERS))
    setup, rng = setup.for_people(pupils), Random(0)
    minutes, asks, catches, gaps, scores = list[int](), [], [], [], list[int]()
    work = unfinished = 0
    while work < MOST_WORK and len(minutes) < MOST_GAMES:
        game, history, moves = setup.deal(rng), list[gofish.Event](), 0
        cost = _cost_of_a_move(game)
        while game.turn is not None and moves < MOST_MOVES:
            seat = game.must_lay[0] if game.must_lay else game.turn
            game, events = game.play(move_of(steady, game, seat, (), rng))
            history += events
            moves += 1
        work += moves * cost
        unfinished += game.turn is not None
        caught = [event.caught for event in history if isinstance(event, gofish.Asked)]
        minutes.append(ceil((len(caught) if setup.auto_lay else moves) * SECONDS_A_MOVE / 60))
        asks.append(len(caught))
        catches.append(sum(caught))
        gaps.append(max(game.outcome.scores) - min(game.outcome.scores))
        scores += game.outcome.scores
    return GoFishForecast(
        games=len(minutes),
        unfinished=unfinished,
        seconds_a_move=SECONDS_A_MOVE,
        minutes=Spread.of(minutes),
        asks=Spread.of(asks),
        catches=Spread.of(catches),
        gap=Spread.of(gaps),
        scores=Spread.of(scores),
        bars=bars_of(scores),
    )


def _cost_of_a_move(game: gofish.Game) -> int:
    """It grows with the deck, and with the length of a sum that may subtract."""
    cards = len(game.stock) + sum(map(len, game.hands))
    return cards if game.rules.sums == "add" else cards * max(1, (game.rules.max_set or 0) - 2)
