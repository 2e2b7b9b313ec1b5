"""What a swap would do for one pupil in a conversation, by some strategy's measure."""

from collections.abc import Sequence
from dataclasses import replace

from swapfish.core.game import without
from swapfish.trading.situation import Hand, Situation, Strategy
from swapfish.trading.view import View

# A plan tells any two hands apart, so gains are counted in tenths of a point, or bots would haggle over nothing.
TENTHS = 10


class Evaluator:
    def __init__(self, view: View, strategy: Strategy, rounds_left: int) -> None:
        if view.seat is None:
            raise ValueError("a bot or a coach needs the view of a seat")
        self.view, self.seat, self.strategy = view, view.seat, strategy
        # A record's deal may hold hands of any size.
        rules = view.rules if len(view.hand) in (0, view.rules.hand) else replace(view.rules, hand=len(view.hand))
        self.situation = Situation(view.values, rules, len(view.partners), max(0, rounds_left))
        talk = view.conversation
        self.gives = talk.promised_by(self.seat) if talk else ()
        self.gets = talk.promised_by(talk.partner(self.seat)) if talk else ()
        self.spare = without(view.hand, self.gives, self.seat)
        self._worths: dict[Hand, int] = {}

    def after(self, gives: Sequence[str] = (), gets: Sequence[str] = ()) -> Hand:
        """The hand after the promises so far, and these cards more."""
        return tuple(sorted((*without(self.spare, gives, self.seat), *self.gets, *gets)))

    def gain(self, gives: Sequence[str] = (), gets: Sequence[str] = ()) -> int:
        return self._worth(self.after(gives, gets)) - self._worth(self.view.hand)

    def unlike(self, words: Sequence[str]) -> dict[str, str]:
        """Each word with the first that would weigh the same, so that sixty words cost no more than six."""
        held, first = {*self.view.hand, *self.gets}, dict[int, str]()
        return {word: word if word in held else first.setdefault(self.view.values[word], word) for word in words}

    def refused(self) -> set[str]:
        """The words that the partner lacks, or has kept even since this pupil's last promise."""
        lacked, kept = set[str](), set[str]()
        for line in self.view.conversation.lines if self.view.conversation else ():
            if line.seat == self.seat and line.phrase == "ok":
                kept.clear()
            elif line.seat != self.seat and line.phrase in ("dont-have", "no-thanks"):
                (lacked if line.phrase == "dont-have" else kept).add(line.word)
        return lacked | kept

    def askable(self) -> list[str]:
        return sorted(self.view.values.keys() - self.refused() - {*self.gives})

    def _worth(self, hand: Hand) -> int:
        if hand not in self._worths:
            self._worths[hand] = round(TENTHS * self.strategy(hand, self.situation))
        return self._worths[hand]
