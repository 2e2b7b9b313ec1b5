"""Addition Go Fish on paper."""

from itertools import chain
from typing import get_args

from swapfish import gofish
from swapfish.core.errors import BadInput
from swapfish.gofish.rules import FEWEST_PLAYERS, HAND, MOST_PLAYERS, REFILL, stacks
from swapfish.printing.options import GoFishKit, GoFishPart
from swapfish.printing.pictures import ornament
from swapfish.printing.typeset import check_options, typeset

# Ten ten-frames fill a card.
HIGHEST_CARD = 100
MOST_COPIES = 100
ORNAMENTS = ("crown", "fishing-pole", "glowing-star", "speech-balloon", "thumbs-up", "tropical-fish")


def go_fish_kit(kit: GoFishKit) -> bytes:
    """A PDF. Raises `BadInput` for a deck that cannot be played."""
    check_options(kit, get_args(GoFishPart))
    # Dealing once refuses what the game would refuse, and drops the cards that it would drop.
    game = gofish.deal(kit.preset, target=kit.target, deck=_deck(kit), max_set=kit.max_set, seed=0)
    cards = sorted(chain(game.stock, *game.hands))
    data = {
        "target": game.rules.target,
        "max_set": game.rules.max_set,
        "cards": cards,
        "hand": HAND,
        "refill": REFILL,
        "players": (FEWEST_PLAYERS, min(MOST_PLAYERS, len(cards) // HAND)),
        "examples": _examples(cards, game.rules),
    }
    return typeset("gofish", kit, data, {name: ornament(name, kit.ink) for name in ORNAMENTS}, {})


def _deck(kit: GoFishKit) -> tuple[int, ...] | None:
    """The preset's deck with its highest card or its copies changed."""
    if kit.preset not in gofish.PRESETS:
        return None
    usual = gofish.PRESETS[kit.preset].deck
    highest = max(usual) if kit.highest is None else kit.highest
    copies = usual.count(1) if kit.copies is None else kit.copies
    if not 1 <= highest <= HIGHEST_CARD:
        raise BadInput("highest", f"the highest card must be from 1 to {HIGHEST_CARD}, not {highest:,}")
    if not 1 <= copies <= MOST_COPIES:
        raise BadInput("copies", f"there must be 1 to {MOST_COPIES} copies of each card, not {copies:,}")
    return stacks(highest, copies)


def _examples(cards: list[int], rules: gofish.Rules) -> list[tuple[int, ...]]:
    """One or two sets from this deck: a short one, and a longer one if the rules allow it."""
    ceilings = (rules.target * 3 // 5, rules.target * 9 // 20, rules.target * 4 // 5, rules.target)
    found = (gofish.find_set([card for card in cards if card <= ceiling], rules) for ceiling in ceilings)
    return list(dict.fromkeys(terms for terms in found if terms))[:2]
