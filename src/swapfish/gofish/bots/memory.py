"""What the public events say about the cards in other hands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from swapfish.gofish.moves import Asked, Drew, Event, Laid
from swapfish.gofish.sums import cards_in, completing
from swapfish.gofish.view import View

# How far an ask is believed. Never 1, because any value may be asked for.
PAIR_HUNCH = 0.9
SET_HUNCH = 0.7


@dataclass(slots=True)
class HandNotes:
    """What is known of one hand. `known` and `ruled_out` are certain; `hunches` are not."""

    known: list[int] = field(default_factory=list)
    ruled_out: list[set[int]] = field(default_factory=list)
    """For each card never shown, oldest first, the values it cannot be."""
    hunches: set[int] = field(default_factory=set)

    def lacks(self, *values: int) -> None:
        for card in self.ruled_out:
            card.update(values)
        self.hunches.difference_update(values)

    def loses(self, value: int) -> None:
        self.hunches.discard(value)
        if value in self.known:
            self.known.remove(value)
            return
        # Older cards have more ruled out, so dropping the oldest that fits never claims too much of the rest.
        self.ruled_out.remove(next(card for card in self.ruled_out if value not in card))


def recall(view: View, history: Sequence[Event]) -> list[HandNotes]:
    """Notes on every hand, from all that the table has seen since the history began."""
    notes = [HandNotes(ruled_out=[set() for _ in range(size)]) for size in _first_sizes(view, history)]
    values = view.values
    for event in history:
        match event:
            case Drew(seat, count):
                notes[seat].ruled_out += [set() for _ in range(count)]
            case Laid(seat, terms):
                for card in cards_in(terms, view.rules):
                    notes[seat].loses(card)
            case Asked(seat, whom, value, caught):
                _note_ask(notes[seat], value, values, view)
                if caught:
                    notes[whom].loses(value)
                    notes[seat].known.append(value)
                else:
                    notes[whom].lacks(value)
    for seat, hand in enumerate(notes):
        if seat not in view.must_lay:
            hand.lacks(*completing(hand.known, values, view.rules))
    return notes


def chances(view: View, notes: list[HandNotes]) -> dict[int, dict[int, float]]:
    """For each seat that can be asked, the chance that it holds each value."""
    hidden = view.unseen - Counter(card for seat in view.askable for card in notes[seat].known)
    trust = PAIR_HUNCH if view.rules.max_set == 2 else SET_HUNCH
    return {seat: _chances_in(notes[seat], hidden, trust) for seat in view.askable}


def _chances_in(hand: HandNotes, hidden: Counter[int], trust: float) -> dict[int, float]:
    absent = dict.fromkeys(hidden, 1.0)
    hunches = {value for value in hand.hunches if hidden[value]}
    # A hunch accounts for one of the unshown cards, which is then less likely to be anything else.
    unexplained = max(0.1, 1 - trust * len(hunches) / max(1, len(hand.ruled_out)))
    for ruled_out in hand.ruled_out:
        possible = {value: copies for value, copies in hidden.items() if value not in ruled_out}
        total = sum(possible.values())
        for value, copies in possible.items():
            absent[value] *= 1 - unexplained * copies / total
    for value in hunches:
        if absent[value] < 1:
            absent[value] *= 1 - trust
    return {value: 1 - chance for value, chance in absent.items() if chance < 1} | dict.fromkeys(hand.known, 1.0)


def _note_ask(hand: HandNotes, value: int, values: tuple[int, ...], view: View) -> None:
    # Nobody asks while holding a set, so nothing in the hand completes the cards already seen there.
    explained = completing(hand.known, values, view.rules)
    hand.lacks(*explained)
    # A digit hints at no one partner.
    if value not in explained and view.rules.sums != "two-digit":
        hand.hunches.discard(value)
        hand.hunches.add(view.rules.target - value)


def _first_sizes(view: View, history: Sequence[Event]) -> list[int]:
    """The hand sizes when the history began, found by undoing it."""
    sizes = list(view.hand_sizes)
    for event in history:
        match event:
            case Drew(seat, count):
                sizes[seat] -= count
            case Laid(seat, terms):
                sizes[seat] += len(cards_in(terms, view.rules))
            case Asked(seat, whom, caught=True):
                sizes[seat] -= 1
                sizes[whom] += 1
    return sizes
