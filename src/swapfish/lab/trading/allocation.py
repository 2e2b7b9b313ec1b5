"""The highest total that a class could score, if its cards were handed out at will."""

from functools import cache

from highspy import Highs, HighsModelStatus

from swapfish.trading.model import ClassModel


@cache
def best_total(model: ClassModel) -> int:
    """Exact, by integer programming, provided that no multiplier is less than the one before.

    A hand is a group of one word and some other cards, and the group's size sets the factor for them all. The other
    cards may happen to form a larger group. That hand is undervalued, but it is also counted rightly under that group.
    """
    solver = Highs()  # type: ignore[no-untyped-call]
    solver.silent()
    solver.setOptionValue("mip_rel_gap", 0.0)
    words = [tier for tier in model.tiers for _ in range(tier.words)]
    sizes = [size for size in range(1, model.hand + 1) if size == 1 or model.factors[size] > model.factors[size - 1]]
    # For each size of group and each word: the hands built on such a group, and the word's cards that fill such hands.
    groups, fillers = ({size: [solver.addIntegral() for _ in words] for size in sizes} for _ in range(2))
    cards = {
        size: [size * group + filler for group, filler in zip(groups[size], fillers[size], strict=True)]
        for size in sizes
    }
    for size in sizes:
        solver.addConstr(solver.qsum(fillers[size]) == (model.hand - size) * solver.qsum(groups[size]))
    for place, word in enumerate(words):
        solver.addConstr(solver.qsum(cards[size][place] for size in sizes) == word.copies)
    solver.maximize(
        solver.qsum(
            model.factors[size] * word.value * cards[size][place] for size in sizes for place, word in enumerate(words)
        )
    )
    if solver.getModelStatus() != HighsModelStatus.kOptimal:
        raise ValueError(f"these cards do not make whole hands: {model}")
    return round(solver.getObjectiveValue())
