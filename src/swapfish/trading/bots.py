"""Trading bots. They differ only in how they value a hand, and hold a conversation the same way."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MappingProxyType

from swapfish.core.chance import shuffled
from swapfish.trading import situation
from swapfish.trading.dialogue import Conversation
from swapfish.trading.evaluator import Evaluator
from swapfish.trading.moves import Answer, Confirm, Event, Leave, Meet, Met, Reply, Talk, Want
from swapfish.trading.quick_planner import quick_planner
from swapfish.trading.view import View

Bot = Callable[[View, Sequence[Event], Random], Talk | None]
"""Returns the next thing to do, or `None` to wait."""

# How many cards a bot asks one partner for before it walks away, unless it has promised one.
PATIENCE = 3
# What the planner assumes where there is no clock.
USUAL_ROUNDS = 10


def collector(view: View, history: Sequence[Event], rng: Random) -> Talk | None:
    """The young child, who wants matching cards."""
    return _Trader(view, situation.collector).act(history, rng)


def scorer(view: View, history: Sequence[Event], rng: Random) -> Talk | None:
    """The older child, who counts points."""
    return _Trader(view, situation.scorer).act(history, rng)


def planner(view: View, history: Sequence[Event], rng: Random) -> Talk | None:
    """The child who thinks ahead, and takes a loss now for a better hand at the bell."""
    return _Trader(view, quick_planner).act(history, rng)


BOTS: Mapping[str, Bot] = MappingProxyType({"collector": collector, "scorer": scorer, "planner": planner})


class _Trader(Evaluator):
    """A bot that comes up to someone wants a gain. One that is approached will also do an even swap, as a favor."""

    def __init__(self, view: View, strategy: situation.Strategy) -> None:
        super().__init__(view, strategy, USUAL_ROUNDS if view.rounds_left is None else view.rounds_left)
        self.owed = len(self.gives) > len(self.gets)
        self.least_gain = 0 if view.conversation and view.conversation.seats[1] == self.seat else 1

    def act(self, history: Sequence[Event], rng: Random) -> Talk | None:
        talk = self.view.conversation
        if self.view.over:
            return None
        if talk is None:
            return self._approach(history, rng)
        if talk.question:
            return None if talk.question.seat == self.seat else Answer(self.seat, self._reply(talk.question.word))
        if talk.swap:
            if self.seat in talk.confirmed:
                return None
            return Confirm(self.seat) if self.gain() >= 0 else Leave(self.seat)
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

    def _reply(self, word: str) -> Reply:
        if word not in self.spare:
            return "dont-have"
        if word in self.gets:
            return "no-thanks"  # an egg for an egg is no swap
        if len(self.gets) > len(self.gives):
            return "ok" if self.gain([word]) >= self.least_gain else "no-thanks"
        # An OK is never taken back, so it is given first only if whatever comes in return will do.
        returns = set(self.unlike(self.askable()).values()) - {word}
        return "ok" if min((self.gain([word], [card]) for card in returns), default=-1) >= 0 else "no-thanks"

    def _wishes(self, talk: Conversation | None, rng: Random) -> list[str]:
        """The words worth asking for, best first, with those that the partner is collecting last."""
        lines = talk.lines if talk else ()
        collected = {line.word for line in lines if line.seat != self.seat and line.phrase == "want"}
        words = shuffled(self.askable(), rng)
        like, least = self.unlike(words), 0 if self.owed else self.least_gain
        best = {word: self._best_gain(word) for word in set(like.values())}
        gains = {word: best[like[word]] for word in words}
        return sorted(
            (word for word in words if gains[word] >= least), key=lambda word: (word in collected, -gains[word])
        )

    def _best_gain(self, word: str) -> int:
        if self.owed:
            return self.gain([], [word])
        return max((self.gain([card], [word]) for card in set(self.spare) - {word}), default=-1)
