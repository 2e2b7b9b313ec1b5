"""What each child did in one game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from swapfish import gofish, trading
from swapfish.core.shapes import read
from swapfish.games.gofish.attempts import attempts
from swapfish.games.trading.facts import Arrived
from swapfish.games.trading.table import TALK
from swapfish.progress.games import Played
from swapfish.progress.learning import Learning, SumFact, Terms, Times, Tries, added_up
from swapfish.records import trading as spelling
from swapfish.rooms.facts import Moved


def learning_in(games: Iterable[Played]) -> tuple[Learning, ...]:
    return added_up(
        part
        for game in games
        for part in (_sums(game, game.deal) if isinstance(game.deal, gofish.Game) else _speaking(game, game.deal))
    )


def _sums(played: Played, deal: gofish.Game) -> Iterator[Learning]:
    for _, _, animal in played.sitters:
        if animal:
            yield Learning(animal, pairs=_pairs(deal))
    for attempt in attempts(deal, played.entries):
        if animal := played.child(attempt.seat, attempt.at):
            once = Tries(**{attempt.result: 1})
            asks, lays = (once, Tries()) if attempt.move == "ask" else (Tries(), once)
            yield Learning(animal, facts=(SumFact(attempt.terms, asks, lays, once.unaided, attempt.at),))


def _pairs(deal: gofish.Game) -> tuple[Terms, ...]:
    deck, target = Counter(deal.view(None).deck), deal.rules.target
    pairs = ((value, target - value) for value in deck if 0 < target - value <= value)
    return tuple(pair for pair in pairs if Counter(pair) <= deck)


def _speaking(played: Played, game: trading.Game) -> Iterator[Learning]:
    if not played.begun:
        return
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
