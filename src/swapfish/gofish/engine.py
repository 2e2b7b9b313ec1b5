"""A Go Fish position, and how a move changes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Self

from swapfish.core import game as core
from swapfish.core.arguments import listed
from swapfish.core.changes import changed
from swapfish.core.errors import BadInput, Refused
from swapfish.core.game import End, Ended, Outcome, check_seat, outcome_of, put, without
from swapfish.core.reasons import Code, Reason
from swapfish.gofish import sums
from swapfish.gofish.moves import Ask, Asked, Drew, Event, Laid, Lay, Move, Skip, Skipped
from swapfish.gofish.rules import REFILL, Rules, check_cards, check_players, check_rules
from swapfish.gofish.view import View


@dataclass(frozen=True, repr=False)
class Game(core.Game[Move, Event, View]):
    """An immutable position. Make one with `deal` or `Game.from_hands`."""

    rules: Rules
    hands: tuple[tuple[int, ...], ...]
    """Each seat's cards, sorted."""
    stock: tuple[int, ...]
    """Top card first."""
    sets: tuple[tuple[tuple[int, ...], ...], ...]
    turn: int | None
    """Who asks next; `None` once the game is over."""
    must_lay: tuple[int, ...]
    """The seats that hold a set. Nobody may ask until they have laid."""
    _deck: tuple[int, ...]

    @classmethod
    def from_hands(cls, rules: Rules, hands: Iterable[Iterable[int]], stock: Iterable[int] = ()) -> Self:
        """Start from any deal, whatever its deck or hand sizes."""
        check_rules(rules)
        dealt, pile = [listed(hand, "each hand") for hand in listed(hands, "hands")], listed(stock, "the stock")
        check_players(len(dealt))
        deck = [*chain(*dealt), *pile]
        check_cards(deck, rules)
        if pile and () in dealt:
            raise BadInput(
                Code.EMPTY_HAND, f"seat {dealt.index(())} has an empty hand beside a stock, and would have drawn"
            )
        game = cls(rules, ((),) * len(dealt), pile, ((),) * len(dealt), 0, (), tuple(sorted(deck)))
        for seat, hand in enumerate(dealt):
            game = game._holding(seat, hand)
        return game._end_or_turn_from(0)

    @property
    def outcome(self) -> Outcome:
        return outcome_of(tuple(map(len, self.sets)), over=self.turn is None)

    def view(self, seat: int | None) -> View:
        """What a seat may know; for `None`, what everyone may."""
        if seat is not None:
            check_seat(seat, len(self.hands))
        return View(
            rules=self.rules,
            deck=self._deck,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            stock_size=len(self.stock),
            sets=self.sets,
            must_lay=self.must_lay,
            turn=self.turn,
            outcome=self.outcome,
        )

    def play(self, move: Move) -> tuple[Self, tuple[Event, ...]]:
        """The next position and what everyone saw happen. Raises `Refused` if the move is illegal."""
        if not isinstance(move, Move):
            raise TypeError(f"{move!r} is not a Go Fish move")
        if self.turn is None:
            raise Refused(Reason.GAME_OVER)
        if isinstance(move, End):
            return changed(self, turn=None, must_lay=()), (Ended(),)
        check_seat(move.seat, len(self.hands))
        match move:
            case Ask():
                return self._ask(move)
            case Lay():
                return self._lay(move, self.turn)
            case Skip():
                return self._skip(move, self.turn)

    def automatic_lays(self, seat: int) -> tuple[Lay, ...]:
        """The lays that take the most sets for this seat, going on through any refill that is a set too."""
        check_seat(seat, len(self.hands))
        game, lays = self, list[Lay]()
        while seat in game.must_lay:
            more = [Lay(seat, terms) for terms in sums.best_sets(game.hands[seat], self.rules)]
            game = game.after(*more)
            lays += more
        return tuple(lays)

    def skipping(self, seat: int) -> tuple[Move, ...]:
        """The moves that skip a player: their sets are laid, and if it is still their turn it passes."""
        lays = self.automatic_lays(seat)
        return (*lays, Skip(seat)) if self.after(*lays).turn == seat else lays

    def __repr__(self) -> str:
        hands = " | ".join(" ".join(map(str, hand)) or "-" for hand in self.hands)
        if self.must_lay:
            waiting = f"seat{'s' if self.must_lay[1:] else ''} {', '.join(map(str, self.must_lay))} to lay"
        else:
            waiting = "over" if self.turn is None else f"seat {self.turn} to ask"
        scores = "-".join(map(str, self.outcome.scores))
        return f"<Go Fish to {self.rules.target}: {hands}; stock {len(self.stock)}; sets {scores}; {waiting}>"

    def _ask(self, ask: Ask) -> tuple[Self, tuple[Event, ...]]:
        seat, whom, value = ask.seat, ask.whom, ask.value
        check_seat(whom, len(self.hands))
        if self.must_lay:
            raise Refused(Reason.LAY_FIRST, count=len(self.must_lay), seats=", ".join(map(str, self.must_lay)))
        self._check_turn(seat)
        if whom == seat:
            raise Refused(Reason.ASK_ANOTHER, seat=seat)
        if not self.hands[whom]:
            raise Refused(Reason.NO_CARDS, seat=whom)
        caught = value in self.hands[whom]
        if not caught:
            game, drew = self._draw(seat, 1)
        else:
            # Losing a card makes no set, so only the asker's hand is searched.
            game = changed(self, hands=put(self.hands, whom, without(self.hands[whom], [value], whom)))
            game, drew = game._holding(seat, (*self.hands[seat], value))._refill(whom)
        following = seat if caught else seat + 1
        # Without a draw the hands together are as they were, so the game cannot have ended.
        game = game._end_or_turn_from(following) if drew else game._turn_from(following)
        return game, (Asked(seat, whom, value, caught), *drew)

    def _lay(self, lay: Lay, turn: int) -> tuple[Self, tuple[Event, ...]]:
        seat, terms = lay.seat, tuple(lay.terms)
        hand = without(self.hands[seat], sums.cards_of(terms, self.rules), seat)
        sums.check_total(terms, self.rules)
        game = changed(self, sets=put(self.sets, seat, (*self.sets[seat], terms)))
        game, drew = game._holding(seat, hand)._refill(seat)
        return game._end_or_turn_from(turn), (Laid(seat, terms), *drew)

    def _skip(self, skip: Skip, turn: int) -> tuple[Self, tuple[Event, ...]]:
        self._check_turn(skip.seat)
        if skip.seat in self.must_lay:
            raise Refused(Reason.LAY_BEFORE_SKIP, seat=skip.seat)
        return self._turn_from(turn + 1), (Skipped(skip.seat),)

    def _check_turn(self, seat: int) -> None:
        assert self.turn is not None
        if seat != self.turn:
            raise Refused(Reason.NOT_YOUR_TURN, turn=self.turn, seat=seat)

    def _refill(self, seat: int) -> tuple[Self, tuple[Event, ...]]:
        return (self, ()) if self.hands[seat] else self._draw(seat, REFILL)

    def _draw(self, seat: int, count: int) -> tuple[Self, tuple[Event, ...]]:
        cards = self.stock[:count]
        if not cards:
            return self, ()
        game = changed(self, stock=self.stock[count:])._holding(seat, self.hands[seat] + cards)
        return game, (Drew(seat, len(cards)),)

    def _holding(self, seat: int, cards: Iterable[int]) -> Self:
        hand = tuple(sorted(cards))
        others = {*self.must_lay} - {seat}
        must_lay = others | {seat} if sums.holds_set(hand, self.rules) else others
        return changed(self, hands=put(self.hands, seat, hand), must_lay=tuple(sorted(must_lay)))

    def _end_or_turn_from(self, first: int) -> Self:
        if self.stock or self.must_lay or sums.holds_set(chain(*self.hands), self.rules):
            return self._turn_from(first)
        return changed(self, turn=None)

    def _turn_from(self, first: int) -> Self:
        """Give the turn to the first seat from this one that has cards."""
        seats = len(self.hands)
        for step in range(seats):
            if self.hands[turn := (first + step) % seats]:
                break
        return self if turn == self.turn else changed(self, turn=turn)
