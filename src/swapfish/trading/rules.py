"""What a class agrees on before the deal."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from unicodedata import normalize

from swapfish.core.arguments import check_kind
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted

MULTIPLIERS = {3: 2, 4: 4, 5: 8, 6: 16}
SMALLEST_HAND, LARGEST_HAND = 3, 6
MOST_ALIKE_DEALT = 2
MOST_STUDENTS = 1_000
MOST_CARDS = 10_000
MOST_HELD = 20
LARGEST_MULTIPLIER = 10_000
LONGEST_WORD = 200


@dataclass(frozen=True, slots=True)
class Rules:
    """`multipliers` maps the size of a hand's largest group to the factor for the whole hand."""

    hand: int = 4
    multipliers: Mapping[int, int] = field(default_factory=MULTIPLIERS.copy, hash=False)

    def __post_init__(self) -> None:
        if type(self.hand) is not int or not 1 <= self.hand <= MOST_HELD:
            raise BadInput(
                Code.HAND, f"a hand must be a whole number of cards from 1 to {MOST_HELD}, not {self.hand!r}"
            )
        check_multipliers(self.multipliers)
        for alike, factor in self.multipliers.items():
            if type(alike) is not int or not 1 <= alike <= MOST_HELD:
                raise BadInput(Code.MULTIPLIER, f"multipliers are for groups of 1 to {MOST_HELD} cards, not {alike!r}")
            if type(factor) is not int or not 1 <= factor <= LARGEST_MULTIPLIER:
                raise BadInput(Reason.MULTIPLIER, alike=alike, most=LARGEST_MULTIPLIER, given=repr(factor))
        object.__setattr__(self, "multipliers", dict(sorted(self.multipliers.items())))

    def multiplier(self, alike: int) -> int:
        """The factor for a largest group of this size. A size with none of its own takes the next one below."""
        reached = [size for size in self.multipliers if size <= alike]
        return self.multipliers[reached[-1]] if reached else 1


def check_rules(rules: Rules) -> None:
    check_kind(rules, Rules, "rules", "trading.Rules, such as Rules(hand=4)")


def check_multipliers(multipliers: Mapping[int, int]) -> None:
    check_kind(multipliers, Mapping, "multipliers", "a mapping such as {3: 2, 4: 4}")


def most_alike(hand: Iterable[str]) -> int:
    return max(Counter(hand).values(), default=0)


def check_words(words: Iterable[str]) -> None:
    spellings: dict[str, str] = {}
    for word in words:
        if not isinstance(word, str) or not word.strip():
            raise BadInput(Code.WORD, f"a card must be a word, not {quoted(word)}")
        if len(word) > LONGEST_WORD:
            raise BadInput(Reason.CARD_TEXT_TOO_LONG, text=quoted(word), most=LONGEST_WORD)
        # An accent may be part of its letter or follow it. The two look alike, but would never match.
        if spellings.setdefault(normalize("NFC", word), word) != word:
            raise BadInput(Reason.TWO_ENCODINGS, text=quoted(word))


def check_teams(teams: tuple[tuple[int, ...], ...], seats: int) -> None:
    placed: set[int] = set()
    for number, team in enumerate(teams):
        if not team:
            raise BadInput(Code.TEAMS, f"team {number} is empty")
        for seat in team:
            if not 0 <= seat < seats:
                raise BadInput(Code.TEAMS, f"team {number} names seat {seat}, but the seats are 0 to {seats - 1}")
            if seat in placed:
                raise BadInput(Code.TEAMS, f"seat {seat} is named twice in the teams")
            placed.add(seat)
