"""Shuffling and dealing a Go Fish deck."""

from collections.abc import Iterable
from dataclasses import replace

from swapfish.core.arguments import listed
from swapfish.core.chance import Seed, generator, shuffled
from swapfish.core.errors import BadInput, plural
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
    _check_playable(cards, rules, players)
    pile = shuffled(cards, generator(seed))
    hands = [pile[seat * HAND : (seat + 1) * HAND] for seat in range(players)]
    return Game.from_hands(rules, hands, pile[players * HAND :])


def _check_playable(cards: list[int], rules: Rules, players: int) -> None:
    needed, seats, adding = players * HAND, len(cards) // HAND, rules.sums == "add"
    if len(cards) < needed:
        which = {"add": f"below the target of {rules.target}", "plus-minus": "above 0", "two-digit": "from 0 to 9"}
        fewer = f", or play with {seats} players" if seats >= FEWEST_PLAYERS else ""
        raise BadInput(
            "deck-too-small",
            f"{players} players need {needed} cards, but the deck has only {len(cards)} {which[rules.sums]}: "
            f"add {plural(needed - len(cards), 'card')}{fewer}",
            players=players,
            needed=needed,
            cards=len(cards),
        )
    if not holds_set(cards, rules):
        group = {None: "cards", 2: "two cards"}.get(rules.max_set, f"{rules.max_set} cards or fewer")
        loosest = replace(rules, max_set=None if adding else LARGEST_MAX_SET)
        larger = ", allow larger sets" if holds_set(cards, loosest) else ""
        reachable = cards[0] + cards[1]
        other = f", or choose a target such as {reachable}" if cards[1] and reachable <= LARGEST_TARGET else ""
        raise BadInput(
            "no-set",
            f"no {group} in this deck {'add up to' if adding else 'make'} {rules.target}: "
            f"add other cards{larger}{other}",
            target=rules.target,
            reachable=reachable,
        )
