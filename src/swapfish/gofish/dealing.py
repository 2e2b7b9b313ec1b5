"""Shuffling and dealing a Go Fish deck."""

from collections.abc import Iterable

from swapfish.core.arguments import listed
from swapfish.core.chance import Seed, generator, shuffled
from swapfish.core.errors import BadInput, plural
from swapfish.gofish import sums
from swapfish.gofish.engine import Game
from swapfish.gofish.rules import FEWEST_PLAYERS, HAND, LARGEST_TARGET, PRESETS, Rules, check_cards, check_players


def deal(
    preset: str = "rook",
    *,
    players: int = 2,
    target: int | None = None,
    deck: Iterable[int] | None = None,
    max_set: int | None = None,
    seed: Seed = None,
) -> Game:
    """Deal six cards each from a preset, with its target or deck replaced if you like. `max_set=2` is pairs only.

    Zeros and cards of the target or above are left out. Raises `BadInput` if what remains cannot be played.
    """
    if not isinstance(preset, str) or preset not in PRESETS:
        raise BadInput("preset", f"there is no preset {preset!r}: choose from {', '.join(PRESETS)}")
    rules = Rules(PRESETS[preset].target if target is None else target, max_set)
    cards = list(PRESETS[preset].deck if deck is None else listed(deck, "the deck"))
    check_players(players)
    check_cards(cards)
    cards = sums.usable(cards, rules)
    _check_playable(cards, rules, players)
    pile = shuffled(cards, generator(seed))
    hands = [pile[seat * HAND : (seat + 1) * HAND] for seat in range(players)]
    return Game.from_hands(rules, hands, pile[players * HAND :])


def _check_playable(cards: list[int], rules: Rules, players: int) -> None:
    needed, seats = players * HAND, len(cards) // HAND
    if len(cards) < needed:
        fewer = f", or play with {seats} players" if seats >= FEWEST_PLAYERS else ""
        raise BadInput(
            "deck-too-small",
            f"{players} players need {needed} cards, but the deck has only {len(cards)} below the target of "
            f"{rules.target}: add {plural(needed - len(cards), 'card')}{fewer}",
            players=players,
            needed=needed,
            cards=len(cards),
        )
    if not sums.holds_set(cards, rules):
        group = {None: "cards", 2: "two cards"}.get(rules.max_set, f"{rules.max_set} cards or fewer")
        larger = ", allow larger sets" if sums.holds_set(cards, Rules(rules.target)) else ""
        reachable = cards[0] + cards[1]
        other = f", or choose a target such as {reachable}" if reachable <= LARGEST_TARGET else ""
        raise BadInput(
            "no-set",
            f"no {group} in this deck add up to {rules.target}: add other cards{larger}{other}",
            target=rules.target,
            reachable=reachable,
        )
