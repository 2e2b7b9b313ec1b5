"""Hands as a plan sees them. Two eggs and a pie are as good as two figs and a jam, if the values agree."""

from collections.abc import Iterator, Mapping, Sequence

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code
from swapfish.trading.model import Group, Tier

Shape = tuple[Group, ...]
"""A hand's groups in rising order, so the largest is last."""
MOST_SHAPES = 5_000


def shape_of(hand: Sequence[str], values: Mapping[str, int]) -> Shape:
    return tuple(sorted([(hand.count(word), values[word]) for word in set(hand)]))


def changed(shape: Shape, group: Group, by: int) -> Shape:
    """With a card more or fewer in one group. A group of no cards stands for a word that is not held."""
    count, value = group
    groups = list(shape)
    if count:
        groups.remove(group)
    if count + by:
        groups.append((count + by, value))
    return tuple(sorted(groups))


def joinable_groups(shape: Shape, tiers: Sequence[Tier]) -> Iterator[tuple[Group, int]]:
    """The groups that one more card could join, each with the number of words that it stands for."""
    for group in dict.fromkeys(shape):
        yield group, shape.count(group)
    for tier in tiers:
        if unheld := tier.words - sum(value == tier.value for _, value in shape):
            yield (0, tier.value), unheld


def all_shapes(tiers: Sequence[Tier], cards: int) -> list[list[Shape]]:
    """Every shape of no cards, of one card, and so on."""
    sizes: list[list[Shape]] = [[()]]
    for _ in range(cards):
        sizes.append(
            sorted({changed(shape, group, 1) for shape in sizes[-1] for group, _ in joinable_groups(shape, tiers)})
        )
        if len(sizes[-1]) > MOST_SHAPES:
            raise BadInput(
                Code.TOO_MANY_SHAPES,
                f"words of {len(tiers)} different values make too many hands of {cards} to plan in full: "
                "use fewer copies, or pocket on the reference engine",
            )
    return sizes


def score_of(shape: Shape, factors: Sequence[int]) -> int:
    return sum(count * value for count, value in shape) * factors[shape[-1][0]]
