"""Shuffling and dealing a Go Fish deck."""

from collections.abc import Iterable
from dataclasses import replace

from swapfish.core.arguments import listed
from swapfish.core.chance import Seed, generator, shuffled
from swapfish.core.errors import BadInput, Problem, either
from swapfish.core.reasons import Reason
from swapfish.gofish.engine import Game
from swapfish.gofish.levels import level_named
from swapfish.gofish.rules import (
    FEWEST_PLAYERS,
    HAND,
    LARGEST_MAX_SET,
    LARGEST_TARGET,
    Rules,
    check_cards,
    check_players,
)
from swapfish.gofish.sums import holds_set, usable


def deal(
    preset: str = "rook",
    *,
    players: int = 2,
    target: int | None = None,
    deck: Iterable[int] | None = None,
    max_set: int | None = None,
    sums: str | None = None,
    seed: Seed = None,
) -> Game:
    """Deal six cards each from a preset or a ready level, with any of its rules replaced. `max_set=2` is pairs only.

    Other `sums` bring their own `max_set`, and "two-digit" its own target and deck too. Cards that can be in no set,
    such as zeros when adding, are left out. Raises `BadInput` if what remains cannot be played.
    """
    level = level_named(preset, sums)
    rules = Rules(level.target if target is None else target, level.max_set if max_set is None else max_set, level.sums)
    cards = list(level.deck if deck is None else listed(deck, "the deck"))
    check_players(players)
    check_cards(cards, rules)
    cards = usable(cards, rules)
    _check_size(cards, rules, players)
    _check_has_set(cards, rules)
    pile = shuffled(cards, generator(seed))
    hands = [pile[seat * HAND : (seat + 1) * HAND] for seat in range(players)]
    return Game.from_hands(rules, hands, pile[players * HAND :])


def _check_size(cards: list[int], rules: Rules, players: int) -> None:
    needed, seats = players * HAND, len(cards) // HAND
    if len(cards) >= needed:
        return
    fewer = Problem.of(Reason.SEAT_FEWER, players=seats) if seats >= FEWEST_PLAYERS else None
    advice = either(Problem.of(Reason.ADD_CARDS, count=needed - len(cards)), fewer)
    reason = {"add": Reason.DECK_TOO_SMALL, "plus-minus": Reason.TOO_FEW_ABOVE_ZERO, "two-digit": Reason.TOO_FEW_DIGITS}
    raise BadInput(
        reason[rules.sums], players=players, needed=needed, cards=len(cards), target=rules.target, advice=advice
    )


def _check_has_set(cards: list[int], rules: Rules) -> None:
    if holds_set(cards, rules):
        return
    adding, reachable = rules.sums == "add", cards[0] + cards[1]
    if rules.max_set and rules.max_set > 2:
        group = Problem.of(Reason.AT_MOST_CARDS, most=rules.max_set)
    else:
        group = Problem.of(Reason.TWO_CARDS if rules.max_set else Reason.ANY_CARDS)
    loosest = replace(rules, max_set=None if adding else LARGEST_MAX_SET)
    advice = Problem.of(Reason.ALLOW_LARGER_SETS if holds_set(cards, loosest) else Reason.ADD_OTHER_CARDS)
    if cards[1] and reachable <= LARGEST_TARGET:
        advice = either(advice, Problem.of(Reason.CHOOSE_TARGET, target=reachable))
    raise BadInput(
        Reason.NO_SET if adding else Reason.NO_SET_MADE,
        group=group,
        target=rules.target,
        reachable=reachable,
        advice=advice,
    )
