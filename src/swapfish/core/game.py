"""The protocol that both games follow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Rational
from typing import Literal, Protocol, Self, TypeVar

from swapfish.core.arguments import whole
from swapfish.core.errors import Refused
from swapfish.core.reasons import Reason

Move_contra = TypeVar("Move_contra", contravariant=True)
Event_co = TypeVar("Event_co", covariant=True)
View_co = TypeVar("View_co", covariant=True)
Card = TypeVar("Card")


@dataclass(frozen=True, slots=True)
class End:
    """The move that stops a game: finishing Go Fish early, or the Trading Game's bell."""


@dataclass(frozen=True, slots=True)
class Ended:
    """The game was stopped by `End`."""

    kind: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class Outcome:
    """Each seat's score so far. `winners` is empty until the game is over; ties share the win."""

    over: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Game(Protocol[Move_contra, Event_co, View_co]):
    """An immutable position. It has no current player, because sets are laid and swaps made out of turn."""

    @property
    def outcome(self) -> Outcome: ...

    def play(self, move: Move_contra) -> tuple[Self, tuple[Event_co, ...]]:
        """The next position and what everyone saw happen, or `Refused`."""

    def view(self, seat: int | None) -> View_co:
        """What a seat may know; for `None`, what everyone may."""

    def after(self, *moves: Move_contra) -> Self:
        """The position after these moves."""
        game = self
        for move in moves:
            game, _ = game.play(move)
        return game


def leaders(scores: Sequence[int] | Sequence[Rational]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(place for place, score in enumerate(scores) if score == best)


def outcome_of(scores: tuple[int, ...], over: bool) -> Outcome:
    return Outcome(over, scores, leaders(scores) if over else ())


def check_seat(seat: int, seats: int) -> None:
    if not 0 <= whole(seat, "a seat") < seats:
        raise Refused(Reason.NO_SUCH_SEAT, seat=seat, last=seats - 1)


def without(hand: Iterable[Card], cards: Iterable[Card], seat: int) -> tuple[Card, ...]:
    """A seat's hand less these cards, each of which it must hold."""
    rest = list(hand)
    gone: list[Card] = []
    for card in cards:
        if card not in rest:
            raise Refused(Reason.NO_OTHER_HELD if card in gone else Reason.NOT_HELD, seat=seat, card=repr(card))
        rest.remove(card)
        gone.append(card)
    return tuple(rest)


def put(row: tuple[Card, ...], place: int, item: Card) -> tuple[Card, ...]:
    """A copy of the row with one place changed."""
    return (*row[:place], item, *row[place + 1 :])
