"""The sums that each child worked in one game."""

from collections import Counter
from collections.abc import Iterator

from swapfish import gofish
from swapfish.games.gofish.attempts import attempts
from swapfish.progress.learning import Learning, SumFact, Terms, Tries
from swapfish.progress.visits import Played


def sums(played: Played, deal: gofish.Game) -> Iterator[Learning]:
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
