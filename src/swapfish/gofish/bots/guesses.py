"""Sampled deals of the other hands, which fit the notes and favour the hands that explain their owners' asks.

A hand is a sorted tuple. Its hidden part is the cards that the table has not seen it catch.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from swapfish.gofish.bots.budget import BudgetedSums, Cards, less, plus
from swapfish.gofish.bots.memory import HandNotes
from swapfish.gofish.bots.tuning import IDLE_GUESS, IDLE_SURE_CATCH, PASSING_A_SURE_SET
from swapfish.gofish.moves import Asked, Drew, Event, Laid
from swapfish.gofish.sums import cards_in
from swapfish.gofish.view import View

LARGEST_HAND, MOST_HIDDEN = 12, 8
CANDIDATES = 250
ASKS_WEIGHED = 8
DEALS, TRIES = 256, 1_500


@dataclass(frozen=True, slots=True)
class Request:
    """An ask, and what the table knew as it was made."""

    value: int
    sure: bool
    known: Cards
    shown: frozenset[int]
    """The values known to be in other hands."""


Step = Request | Drew | Cards
"""What befell a hand. Cards are those that it was seen to lose from its hidden part."""


def sample_deals(
    view: View, history: Sequence[Event], notes: list[HandNotes], budgeted: BudgetedSums, rng: Random
) -> list[dict[int, Cards]]:
    """Each deal has every other hand. There are none if the hands are too large to think about."""
    unknown = view.unseen - Counter(card for seat in view.askable for card in notes[seat].known)
    if max(view.hand_sizes) > LARGEST_HAND or any(len(notes[seat].ruled_out) > MOST_HIDDEN for seat in view.askable):
        return []
    stories, draws = _stories(view, history), []
    for done, seat in enumerate(view.askable):
        # Each hand has an equal share of the effort, and the plans have one too.
        reserve = budgeted.effort * (1 - 1 / (len(view.askable) - done + 1))
        weights = _weigh(notes[seat], stories[seat], unknown, budgeted, reserve, rng)
        if not weights:
            return []
        draws.append(rng.choices(list(weights), list(weights.values()), k=TRIES))
    deals: list[dict[int, Cards]] = []
    for parts in zip(*draws, strict=True):
        if _fit_together(parts, unknown) > rng.random():
            deals.append({seat: (*notes[seat].known, *part) for seat, part in zip(view.askable, parts, strict=True)})
            if len(deals) == DEALS:
                break
    return deals


def _fit_together(parts: Sequence[Cards], unknown: Counter[int]) -> float:
    """Each hand was weighed as if it were dealt first. This is the share of that weight that is left."""
    odds, dealt = 1.0, parts[0]
    for part in parts[1:]:
        for at, card in enumerate(part):
            if card in dealt:
                odds *= max(0, 1 - dealt.count(card) / (unknown[card] - part[:at].count(card)))
        dealt += part
    return odds


def _weigh(
    notes: HandNotes, story: list[Step], unknown: Counter[int], budgeted: BudgetedSums, reserve: float, rng: Random
) -> dict[Cards, float]:
    @cache
    def chance(steps: int, hidden: Cards) -> float:
        """Of the story's first steps, summed over each order in which these cards could have come."""
        budgeted.effort -= 2
        if budgeted.effort <= reserve:
            return 0.0
        step = story[steps - 1] if steps else None
        if isinstance(step, tuple):
            return chance(steps - 1, plus(hidden, *step))
        if isinstance(step, Request):
            likelihood = _likelihood(step, hidden, budgeted)
            return likelihood and likelihood * chance(steps - 1, hidden)
        if not hidden:
            return 1.0
        return sum(chance(max(0, steps - 1), less(hidden, [card])) for card in dict.fromkeys(hidden))

    weights = {}
    for hidden in _candidates(notes, unknown, budgeted, rng):
        weight = chance(len(story), hidden) * _ways(hidden, unknown)
        if budgeted.effort <= reserve:
            break
        if weight:
            weights[hidden] = weight
    return weights


def _candidates(notes: HandNotes, unknown: Counter[int], budgeted: BudgetedSums, rng: Random) -> list[Cards]:
    """Hidden parts that fit the notes and make no set, in random order."""
    parts: list[Cards] = [()]
    for ruled_out in notes.ruled_out:
        values = [value for value in sorted(unknown) if value not in ruled_out]
        larger = {
            plus(part, value)
            for part in parts[: 3 * CANDIDATES // max(1, len(values), 6 * budgeted.cost)]
            for wanted in [budgeted.wanted(plus(part, *notes.known))]
            for value in values
            if value not in wanted and part.count(value) < unknown[value]
        }
        budgeted.effort -= len(larger) // 2
        parts = rng.sample(sorted(larger), min(len(larger), CANDIDATES))
    return parts


def _likelihood(request: Request, hidden: Cards, budgeted: BudgetedSums) -> float:
    hand = plus(hidden, *request.known)
    if budgeted.holds_set(hand):
        return 0.0
    wanted = budgeted.wanted(hand)
    on_show = len(wanted & request.shown)
    if request.value in wanted and request.sure:
        return 1 / on_show
    usual = 1 / len(wanted) if request.value in wanted else IDLE_SURE_CATCH if request.sure else IDLE_GUESS
    return usual * PASSING_A_SURE_SET if on_show else usual


def _stories(view: View, history: Sequence[Event]) -> list[list[Step]]:
    """What has befallen each hand, from its last few asks on."""
    stories: list[list[Step]] = [[] for _ in view.hand_sizes]
    known: list[list[int]] = [[] for _ in view.hand_sizes]

    def loses(seat: int, cards: Cards) -> None:
        for card in cards:
            if card in known[seat]:
                known[seat].remove(card)
            else:
                stories[seat].append((card,))

    for event in history:
        match event:
            case Drew(seat, count):
                stories[seat] += [event] * count
            case Laid(seat, terms):
                loses(seat, cards_in(terms, view.rules))
            case Asked(seat, whom, value, caught):
                shown = frozenset(card for other, cards in enumerate(known) if other != seat for card in cards)
                stories[seat].append(Request(value, value in known[whom], tuple(known[seat]), shown))
                if caught:
                    loses(whom, (value,))
                    known[seat].append(value)
    return [_recent(story) for story in stories]


def _recent(story: list[Step]) -> list[Step]:
    asks = [at for at, step in enumerate(story) if isinstance(step, Request)][-ASKS_WEIGHED:]
    # A hand that has lost many cards since was a large one, with too many orders to sum over.
    starts = (at for at in asks if sum(not isinstance(step, Request) for step in story[at:]) <= 2 * MOST_HIDDEN)
    return story[next(starts, len(story)) :]


def _ways(cards: Cards, source: Counter[int]) -> float:
    """In how many ways these cards can be drawn in one given order."""
    ways = 1.0
    for at, card in enumerate(cards):
        ways *= max(0, source[card] - cards[:at].count(card))
    return ways
