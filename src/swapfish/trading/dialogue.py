"""A conversation between two pupils, in the game's four phrases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from swapfish.core.errors import Refused
from swapfish.core.game import without
from swapfish.core.reasons import Code, Reason
from swapfish.trading.moves import Reply, Swap


@dataclass(frozen=True, slots=True)
class Line:
    """One thing said. An answer repeats the word that was wanted."""

    seat: int
    phrase: Literal["want", "ok", "no-thanks", "dont-have"]
    word: str


@dataclass(frozen=True, slots=True)
class Conversation:
    """`seats[0]` came up to `seats[1]`."""

    seats: tuple[int, int]
    lines: tuple[Line, ...] = ()
    confirmed: tuple[int, ...] = ()

    def partner(self, seat: int) -> int:
        return self.seats[1] if seat == self.seats[0] else self.seats[0]

    def promised_by(self, seat: int) -> tuple[str, ...]:
        """The cards to which this seat has said "OK"."""
        return tuple([line.word for line in self.lines if line.phrase == "ok" and line.seat == seat])

    @property
    def question(self) -> Line | None:
        """The "I want" that awaits its answer."""
        return self.lines[-1] if self.lines and self.lines[-1].phrase == "want" else None

    @property
    def swap(self) -> Swap | None:
        """The swap to confirm, once both have been promised the same number of cards."""
        if self.question:
            return None
        gives, gets = map(self.promised_by, self.seats)
        return Swap(*self.seats, gives, gets) if gives and len(gives) == len(gets) else None

    @property
    def may_want(self) -> tuple[int, ...]:
        """Who may say "I want" now.

        The two take turns, except that whoever is owed a card goes on asking until the promises are even.
        Then either may ask for one more.
        """
        if self.question:
            return ()
        first, second = (len(self.promised_by(seat)) for seat in self.seats)
        if first != second:
            return (self.seats[0] if first > second else self.seats[1],)
        if first:
            return self.seats
        return (self.lines[-1].seat if self.lines else self.seats[0],)

    def _want(self, seat: int, word: str) -> Self:
        if seat not in self.may_want:
            raise Refused(Reason.NOT_YOUR_TURN_TO_WANT, seat=seat)
        return replace(self, lines=(*self.lines, Line(seat, "want", word)), confirmed=())

    def _answer(self, seat: int, reply: Reply, hand: Sequence[str]) -> Self:
        question = self.question
        if question is None or question.seat == seat:
            raise Refused(Reason.NOTHING_ASKED, seat=seat)
        if reply not in get_args(Reply):
            raise Refused(Code.NO_SUCH_REPLY, f"an answer is one of {', '.join(get_args(Reply))}, not {reply!r}")
        word = question.word
        has_it = word in without(hand, self.promised_by(seat), seat)
        if reply == "ok" and not has_it:
            raise Refused(Reason.CANNOT_GIVE, seat=seat, text=repr(word), word=word)
        if reply == "dont-have" and has_it:
            raise Refused(Reason.DOES_HAVE, seat=seat, text=repr(word), word=word)
        return replace(self, lines=(*self.lines, Line(seat, reply, word)))

    def _confirm(self, seat: int) -> Self:
        if self.swap is None:
            raise Refused(Reason.NOTHING_AGREED)
        return replace(self, confirmed=tuple(sorted({*self.confirmed, seat})))
