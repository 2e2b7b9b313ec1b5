"""A Trading Game position, and how a move changes it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import Self

from swapfish.core import game as core
from swapfish.core.arguments import listed, wholes
from swapfish.core.changes import changed
from swapfish.core.errors import BadInput, Problem, Refused
from swapfish.core.game import End, Ended, Outcome, check_seat, outcome_of, put, without
from swapfish.core.reasons import Code, Reason
from swapfish.trading import rules as limits
from swapfish.trading.dialogue import Conversation
from swapfish.trading.moves import (
    Answer,
    Confirm,
    Event,
    Join,
    Joined,
    Leave,
    Meet,
    Met,
    Move,
    Parted,
    Swap,
    Swapped,
    Want,
)
from swapfish.trading.rules import MOST_ALIKE_DEALT, Rules, most_alike
from swapfish.trading.scoring import Tally, TeamResult, rank_teams, tally, values_of
from swapfish.trading.view import View


@dataclass(frozen=True, repr=False)
class Game(core.Game[Move, Event, View]):
    """An immutable position. Make one with `deal` or `Game.from_hands`."""

    rules: Rules
    hands: tuple[tuple[str, ...], ...]
    """Each seat's cards, sorted."""
    leftover: tuple[str, ...]
    """Sorted."""
    values: Mapping[str, int] = field(hash=False)
    """Announced at the deal, and never changed."""
    teams: tuple[tuple[int, ...], ...] = ()
    conversations: tuple[Conversation, ...] = ()
    over: bool = False
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """What the dealer thinks a teacher should know about this deal."""
    warning_problems: tuple[Problem, ...] = field(default=(), compare=False)
    """The same warnings, as data."""

    @classmethod
    def from_hands(
        cls,
        rules: Rules,
        hands: Iterable[Iterable[str]],
        leftover: Iterable[str] = (),
        teams: Iterable[Iterable[int]] = (),
    ) -> Self:
        """Start from any deal, whatever its deck or hand sizes. The values are read off the leftovers."""
        limits.check_rules(rules)
        dealt, spare = [listed(hand, "each hand") for hand in listed(hands, "hands")], listed(leftover, "leftover")
        sides = tuple(wholes(team, "a team's seats") for team in listed(teams, "teams"))
        if not 1 <= len(dealt) <= limits.MOST_STUDENTS:
            raise BadInput(Code.STUDENTS, f"there must be 1 to {limits.MOST_STUDENTS:,} hands, not {len(dealt):,}")
        cards = [*chain(*dealt), *spare]
        if len(cards) > limits.MOST_CARDS:
            raise BadInput(Reason.DECK_TOO_LARGE, cards=len(cards), most=limits.MOST_CARDS)
        if max(map(len, dealt)) > limits.MOST_HELD:
            raise BadInput(Code.HAND, f"a hand is too large: the limit is {limits.MOST_HELD} cards")
        limits.check_words(cards)
        limits.check_teams(sides, len(dealt))
        sorted_hands = tuple(tuple(sorted(hand)) for hand in dealt)
        return cls(rules, sorted_hands, tuple(sorted(spare)), values_of(cards, spare), sides)

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return tuple(tally(hand, self.values, self.rules) for hand in self.hands)

    @property
    def outcome(self) -> Outcome:
        return outcome_of(tuple(each.score for each in self.tallies), self.over)

    @property
    def team_results(self) -> tuple[TeamResult, ...]:
        return rank_teams(self.teams, self.outcome.scores, self.over)

    def conversation(self, seat: int) -> Conversation | None:
        """The conversation that this seat is in. A pupil has one at a time, so no card is promised twice."""
        for talk in self.conversations:
            if seat in talk.seats:
                return talk
        return None

    def view(self, seat: int | None) -> View:
        """What a seat may know; for `None`, what everyone may."""
        if seat is not None:
            check_seat(seat, len(self.hands))
        partners = {each: talk.partner(each) for talk in self.conversations for each in talk.seats}
        return View(
            rules=self.rules,
            values=dict(self.values),
            teams=self.teams,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            conversation=None if seat is None else self.conversation(seat),
            partners=tuple(partners.get(each) for each in range(len(self.hands))),
            over=self.over,
            final_hands=self.hands if self.over else (),
        )

    def play(self, move: Move) -> tuple[Self, tuple[Event, ...]]:
        """The next position and what everyone saw happen. Raises `Refused` if the move is illegal."""
        if not isinstance(move, Move):
            raise TypeError(f"{move!r} is not a Trading Game move")
        if self.over:
            raise Refused(Reason.BELL_RUNG)
        match move:
            case End():
                return replace(self, over=True, conversations=()), (Ended(),)
            case Join():
                return self._join(move)
            case Swap():
                return self._swap(move)
            case Meet(seat, partner):
                self._check_free(seat, partner)
                return self._replacing(None, Conversation((seat, partner))), (Met(seat, partner),)
            case _:
                return self._speak(move)

    def __repr__(self) -> str:
        state = "over" if self.over else "open"
        return f"<Trading Game: {len(self.hands)} hands of {self.rules.hand}; {len(self.values)} words; {state}>"

    def _speak(self, move: Want | Answer | Confirm | Leave) -> tuple[Self, tuple[Event, ...]]:
        check_seat(move.seat, len(self.hands))
        talk = self.conversation(move.seat)
        if talk is None:
            raise Refused(Reason.NOT_TALKING, seat=move.seat)
        match move:
            case Want(seat, word):
                self._check_word(word)
                return self._replacing(talk, talk._want(seat, word)), ()
            case Answer(seat, reply):
                return self._replacing(talk, talk._answer(seat, reply, self.hands[seat])), ()
            case Confirm(seat):
                agreed = talk._confirm(seat)
                if agreed.swap and len(agreed.confirmed) == len(talk.seats):
                    return self._replacing(talk, None)._swap(agreed.swap)
                return self._replacing(talk, agreed), ()
            case Leave(seat):
                return self._replacing(talk, None), (Parted(seat, talk.partner(seat)),)

    def _swap(self, swap: Swap) -> tuple[Self, tuple[Event, ...]]:
        self._check_free(swap.seat, swap.partner)
        if not swap.gives or len(swap.gives) != len(swap.gets):
            raise Refused(Reason.UNEVEN_SWAP, gives=len(swap.gives), gets=len(swap.gets))
        hands = self.hands
        for seat, gives, gets in (swap.seat, swap.gives, swap.gets), (swap.partner, swap.gets, swap.gives):
            hands = put(hands, seat, tuple(sorted((*without(hands[seat], gives, seat), *gets))))
        return replace(self, hands=hands), (Swapped(swap.seat, swap.partner, len(swap.gives)),)

    def _join(self, join: Join) -> tuple[Self, tuple[Event, ...]]:
        seat = len(self.hands)
        if seat == limits.MOST_STUDENTS:
            raise Refused(Reason.CLASS_FULL, most=limits.MOST_STUDENTS)
        self._check_late_hand(join.hand)
        teams = self.teams
        if teams or join.team is not None:
            sizes = [len(team) for team in teams]
            team = sizes.index(min(sizes)) if join.team is None else join.team
            if not 0 <= team < len(teams):
                raise Refused(Reason.NO_SUCH_TEAM, team=team)
            teams = put(teams, team, (*teams[team], seat))
        leftover = list(self.leftover)
        for word in join.hand:
            place = bisect_left(leftover, word)
            if leftover[place : place + 1] == [word]:
                del leftover[place]
        hands = (*self.hands, tuple(sorted(join.hand)))
        return replace(self, hands=hands, leftover=tuple(leftover), teams=teams), (Joined(seat),)

    def _check_late_hand(self, hand: Sequence[str]) -> None:
        if len(hand) != self.rules.hand or most_alike(hand) > MOST_ALIKE_DEALT:
            raise Refused(Reason.ILLEGAL_HAND, hand=self.rules.hand)
        for word in hand:
            self._check_word(word)
        spare = Counter(self.leftover)
        # As many words as the hand has cards are enough to tell whether the leftovers can fill it.
        usable = sum(min(copies, MOST_ALIKE_DEALT) for copies in islice(spare.values(), len(hand)))
        if (Counter(hand) & spare).total() < min(len(hand), usable):
            raise Refused(Reason.LEFTOVERS_FIRST)

    def _check_word(self, word: str) -> None:
        if word not in self.values:
            raise Refused(Reason.NO_SUCH_WORD, text=repr(word))

    def _check_free(self, seat: int, partner: int) -> None:
        for each in seat, partner:
            check_seat(each, len(self.hands))
            if self.conversation(each):
                raise Refused(Reason.BUSY, seat=each)
        if seat == partner:
            raise Refused(Reason.TRADE_WITH_ANOTHER, seat=seat)

    def _replacing(self, old: Conversation | None, new: Conversation | None) -> Self:
        others = [talk for talk in self.conversations if talk is not old]
        return changed(self, conversations=(*others, new) if new else tuple(others))
