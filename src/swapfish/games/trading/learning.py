"""The words that each child said in one game, and whom they met."""

from collections.abc import Iterator

from swapfish import trading
from swapfish.core.shapes import read
from swapfish.games.trading.facts import Arrived
from swapfish.games.trading.table import TALK
from swapfish.progress.learning import Learning, Times
from swapfish.progress.visits import Played
from swapfish.records import trading as spelling
from swapfish.rooms.facts import Moved


def speaking(played: Played, game: trading.Game) -> Iterator[Learning]:
    for child in dict.fromkeys(animal for _, _, animal in played.sitters if animal):
        yield Learning(child, rounds=1, class_rounds=played.in_class)
    for entry in played.entries:
        if not isinstance(entry.fact, Moved | Arrived):
            continue
        spelled = entry.fact.move
        if "talk" in spelled:
            move = read(TALK[spelled["talk"]], spelled, "move")
        else:
            move = spelling.read_move(spelled, len(game.hands), "move")
        game, events = game.play(move)
        if isinstance(move, trading.Want) and entry.by == "person" and (animal := played.child(move.seat, entry.at)):
            yield Learning(animal, words=(Times(move.word, 1),))
        for event in events:
            if isinstance(event, trading.Met | trading.Swapped):
                yield from _together(event, played.child(event.seat, entry.at), played.child(event.partner, entry.at))


def _together(event: trading.Met | trading.Swapped, first: str | None, second: str | None) -> Iterator[Learning]:
    for child, other in (first, second), (second, first):
        if child and isinstance(event, trading.Swapped):
            yield Learning(child, swaps=1)
        elif child:
            partners = (Times(other, 1),) if other else ()
            yield Learning(child, talks=1, partners=partners, approached=int(bool(other) and child == second))
