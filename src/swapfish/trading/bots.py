"""Trading bots. The two differ only in how they value a hand, and hold a conversation the same way."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType

from swapfish.core.chance import shuffled
from swapfish.trading.dialogue import Conversation
from swapfish.trading.moves import Answer, Confirm, Event, Leave, Meet, Met, Reply, Talk, Want
from swapfish.trading.scoring import tally
from swapfish.trading.view import View

Bot = Callable[[View, Sequence[Event], Random], Talk | None]
"""Returns the next thing to do, or `None` to wait."""
Worth = Callable[[Sequence[str], View], int]

# How many cards a bot asks one partner for before it walks away, unless it has promised one.
PATIENCE = 3


def collector(view: View, history: Sequence[Event], rng: Random) -> Talk | None:
    """The young child, who wants matching cards."""
    return _Trader(view, _matching).act(history, rng)


def scorer(view: View, history: Sequence[Event], rng: Random) -> Talk | None:
    """The older child, who counts points."""
    return _Trader(view, _points).act(history, rng)


BOTS: Mapping[str, Bot] = MappingProxyType({"collector": collector, "scorer": scorer})


def _matching(hand: Sequence[str], view: View) -> int:
    return sum(count**2 for count in Counter(hand).values())


def _points(hand: Sequence[str], view: View) -> int:
    return tally(hand, view.values, view.rules).score


class _Trader:
    """A bot that comes up to someone wants a gain. One that is approached will also do an even swap, as a favor."""

    def __init__(self, view: View, worth: Worth) -> None:
        if view.seat is None:
            raise ValueError("a bot needs the view of a seat")
        self.view, self.seat, self.worth = view, view.seat, worth
        talk = view.conversation
        self.gives = talk.promised_by(self.seat) if talk else ()
        self.gets = talk.promised_by(talk.partner(self.seat)) if talk else ()
        self.spare = list((Counter(view.hand) - Counter(self.gives)).elements())
        self.owed = len(self.gives) > len(self.gets)
        self.least_gain = 0 if talk and talk.seats[1] == self.seat else 1

    def act(self, history: Sequence[Event], rng: Random) -> Talk | None:
        talk = self.view.conversation
        if self.view.over:
            return None
        if talk is None:
            return self._approach(history, rng)
        if talk.question:
            return None if talk.question.seat == self.seat else Answer(self.seat, self._reply(talk, talk.question.word))
        if talk.swap:
            if self.seat in talk.confirmed:
                return None
            return Confirm(self.seat) if self._gain([], []) >= 0 else Leave(self.seat)
        if self.seat not in talk.may_want:
            return None
        wishes = self._wishes(talk, rng)
        asked = sum(line.seat == self.seat and line.phrase == "want" for line in talk.lines)
        return Want(self.seat, wishes[0]) if wishes and (self.owed or asked < PATIENCE) else Leave(self.seat)

    def _approach(self, history: Sequence[Event], rng: Random) -> Meet | None:
        free = [seat for seat, partner in enumerate(self.view.partners) if partner is None and seat != self.seat]
        if not free or not self._wishes(None, rng):
            return None
        visits = Counter(event.partner for event in history if isinstance(event, Met) and event.seat == self.seat)
        return Meet(self.seat, min(shuffled(free, rng), key=visits.__getitem__))

    def _reply(self, talk: Conversation, word: str) -> Reply:
        if word not in self.spare:
            return "dont-have"
        if word in self.gets:
            return "no-thanks"  # an egg for an egg is no swap
        if len(self.gets) > len(self.gives):
            return "ok" if self._gain([word], []) >= self.least_gain else "no-thanks"
        # An OK is never taken back, so it is given first only if whatever comes in return will do.
        returns = self.view.values.keys() - self._refused(talk) - {word, *self.gives}
        return "ok" if min((self._gain([word], [card]) for card in returns), default=-1) >= 0 else "no-thanks"

    def _wishes(self, talk: Conversation | None, rng: Random) -> list[str]:
        """The words worth asking for, best first, with those that the partner is collecting last."""
        lines = talk.lines if talk else ()
        collected = {line.word for line in lines if line.seat != self.seat and line.phrase == "want"}
        words = shuffled(
            sorted(self.view.values.keys() - (self._refused(talk) if talk else set()) - {*self.gives}), rng
        )
        if self.owed:
            gains, least = {word: self._gain([], [word]) for word in words}, 0
        else:
            offers = {word: [self._gain([card], [word]) for card in self.spare if card != word] for word in words}
            gains, least = {word: max(offers[word], default=-1) for word in words}, self.least_gain
        return sorted(
            (word for word in words if gains[word] >= least), key=lambda word: (word in collected, -gains[word])
        )

    def _refused(self, talk: Conversation) -> set[str]:
        """The words that the partner lacks, or has kept even since this bot's last promise."""
        lacked, kept = set[str](), set[str]()
        for line in talk.lines:
            if line.seat == self.seat and line.phrase == "ok":
                kept.clear()
            elif line.seat != self.seat and line.phrase in ("dont-have", "no-thanks"):
                (lacked if line.phrase == "dont-have" else kept).add(line.word)
        return lacked | kept

    def _gain(self, gives: list[str], gets: list[str]) -> int:
        """What the promises so far, and these cards more, would add to the hand's worth."""
        hand = [*(Counter(self.spare) - Counter(gives)).elements(), *self.gets, *gets]
        return self.worth(hand, self.view) - self.worth(self.view.hand, self.view)
