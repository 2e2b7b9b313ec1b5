"""Go Fish bots. A bot chooses an ask from its view, the public history and a generator.

Only `expert` chooses its sets. For any other bot, the most sets are laid.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType

from swapfish.core.arguments import check_kind, listed, misfit
from swapfish.core.chance import Seed, generator
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.gofish.bots.expert import expert, expert_set
from swapfish.gofish.bots.sharp import sharp
from swapfish.gofish.bots.simple import gentle, steady
from swapfish.gofish.engine import Game
from swapfish.gofish.moves import Ask, Event, Lay, Move
from swapfish.gofish.sums import best_sets
from swapfish.gofish.view import View

Bot = Callable[[View, Sequence[Event], Random], tuple[int, int] | Ask]
"""Returns whom to ask and for what value, as a pair or as the move."""

BOTS: Mapping[str, Bot] = MappingProxyType({"gentle": gentle, "steady": steady, "sharp": sharp, "expert": expert})

MOST_MOVES = 100_000


def named(name: str) -> Bot:
    if not isinstance(name, str) or name not in BOTS:
        raise BadInput(Code.BOT, f"there is no Go Fish bot {name!r}: choose from {', '.join(BOTS)}")
    return BOTS[name]


def move_of(bot: Bot, game: Game, seat: int, history: Sequence[Event], rng: Random) -> Move:
    """The next move of a bot that must lay, or whose turn it is."""
    view = game.view(seat)
    if seat in view.must_lay:
        return Lay(seat, expert_set(view, history) if bot is expert else best_sets(view.hand, view.rules)[0])
    ask = bot(view, history, rng)
    if isinstance(ask, Ask):
        ask = ask.whom, ask.value
    if not isinstance(ask, tuple | list) or len(ask) != 2:
        raise misfit("a bot's answer", "a pair: whom to ask, and for what value", ask)
    return Ask(seat, *ask)


def play_out(game: Game, bots: Sequence[Bot | str], *, seed: Seed = None) -> tuple[Game, tuple[Move, ...]]:
    """Let one bot a seat play to the rules' own end. Returns the last position and the moves."""
    check_kind(game, Game, "the game", "a gofish.Game")
    table = [bot if callable(bot) else named(bot) for bot in listed(bots, "bots")]
    if len(table) != len(game.hands):
        raise BadInput(Code.BOTS, f"{len(game.hands)} seats need as many bots, not {len(table)}")
    rng = generator(seed)
    moves: list[Move] = []
    history: tuple[Event, ...] = ()
    while game.turn is not None:
        if len(moves) == MOST_MOVES:
            raise BadInput(Code.STUCK, f"these bots did not finish in {MOST_MOVES:,} moves: {game!r}")
        seat = game.must_lay[0] if game.must_lay else game.turn
        moves.append(move_of(table[seat], game, seat, history, rng))
        game, events = game.play(moves[-1])
        history += events
    return game, tuple(moves)
