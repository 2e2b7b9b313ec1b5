"""Go Fish positions, written as they lie on the table."""

from itertools import combinations

from swapfish.gofish import Game, Rules

QUICK = ("gentle", "steady", "sharp")
"""`expert` is too slow for many games, and has its own tests."""


def cards(text):
    return tuple(int(card) for card in text.split() if card != "-")


def table(hands, stock="", target=15, max_set=None):
    """`table("9 3 | 6 14 | -", stock="2 5")` has three seats, the last with no cards, and the 2 on top."""
    return Game.from_hands(Rules(target, max_set), map(cards, hands.split("|")), cards(stock))


def shown(game):
    return " | ".join(" ".join(map(str, hand)) or "-" for hand in game.hands)


def every_set(hand, rules):
    """By brute force, highest cards first."""
    sizes = range(2, min(len(hand), rules.max_set or len(hand)) + 1)
    groups = (group for size in sizes for group in combinations(sorted(hand, reverse=True), size))
    return {group for group in groups if sum(group) == rules.target and 0 not in group}
