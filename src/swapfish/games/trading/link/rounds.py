"""The later rounds and the spare hands, which the pupil's page works out from the first deal in the same way.

The page knows no rule of dealing but "never three alike". Whatever else a deal must be is settled here, by choosing
which of the numbered shuffles it makes. All but that choice is part of the link's format.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from swapfish.trading.dealing import BALANCED_FROM
from swapfish.trading.rules import MOST_ALIKE_DEALT, Rules

ROUNDS = 20
MOST_SPARES = 4
PASSES = 3
# So many shuffles mix the leftovers in freely, so many more change one leftover, and the last changes none.
FREE, GENTLE = 64, 64

Piles = list[list[int]]
"""Each pupil's hand, and last the leftovers. A card is its word's place in the link."""


@dataclass(frozen=True, slots=True)
class LinkRound:
    hands: dict[int, tuple[str, ...]]
    """By the pupil's number."""
    spare_hands: dict[int, tuple[str, ...]]
    """By the number that a late pupil is given. They are made of leftovers, and change no value."""
    leftover: tuple[str, ...]
    values: dict[str, int]


def later_deals(first: Piles, rules: Rules) -> Iterator[tuple[int, Piles]]:
    """The number of each later round's shuffle, and what it deals."""
    piles, seen, spares = first, [first[-1]], spares_in(first[-1], rules.hand)
    # The last shuffle keeps the values, so one shuffle at least is as sound as the first deal.
    can_balance = _balanced(first, rules)
    for played in range(1, ROUNDS):
        sound: list[tuple[int, Piles]] = []
        for shuffle in range(FREE + GENTLE + 1):
            dealt = redealt(piles, played, shuffle)
            if (_balanced(dealt, rules) or not can_balance) and spares_in(dealt[-1], rules.hand) >= spares:
                sound.append((shuffle, dealt))
                # A deck with few leftovers has only so many lists of values.
                if dealt[-1] not in seen or not dealt[-1] or len(sound) == 8:
                    break
        shuffle, piles = min(sound, key=lambda each: (each[1][-1] == seen[-1], each[1][-1] in seen))
        seen.append(piles[-1])
        yield shuffle, piles


def redealt(before: Piles, played: int, shuffle: int) -> Piles:
    """Exchanges every card with another at random, except where a hand would then hold three alike."""
    piles = [list(pile) for pile in before]
    places = [(pile, at) for pile in piles for at in range(len(pile))]
    leftover, chance = piles[-1], played * 1_000 + shuffle
    changes = PASSES * len(places) if shuffle < FREE else int(shuffle < FREE + GENTLE)
    for one, here in places * PASSES:
        chance = chance * 48_271 % 2_147_483_647
        other, there = places[chance % len(places)]
        if one is other or one[here] == other[there]:
            continue
        taken = ((one, other[there]), (other, one[here]))
        if any(pile is not leftover and pile.count(card) >= MOST_ALIKE_DEALT for pile, card in taken):
            continue
        if one is leftover or other is leftover:
            if not changes:
                continue
            changes -= 1
        one[here], other[there] = other[there], one[here]
    return [sorted(pile) for pile in piles]


def spares_in(leftover: Sequence[int], hand: int) -> int:
    return max(spares for spares in range(MOST_SPARES + 1) if len(_usable(leftover, spares)) >= spares * hand)


def spare_hands(leftover: Sequence[int], spares: int, hand: int) -> Piles:
    """Dealt in turn from the sorted pile, so that none gets three alike."""
    pile = _usable(leftover, spares)[: spares * hand]
    return [pile[first::spares] for first in range(spares)]


def _usable(leftover: Sequence[int], spares: int) -> list[int]:
    return [card for at, card in enumerate(leftover) if at - leftover.index(card) < spares * MOST_ALIKE_DEALT]


def _balanced(piles: Piles, rules: Rules) -> bool:
    """Whether a word can be collected in full, and a hand of the cheapest such beats one each of the dearest."""
    held, spare = Counter(card for hand in piles[:-1] for card in hand), Counter(piles[-1])
    collectable = [1 + spare[card] for card, copies in held.items() if copies >= rules.hand]
    if not collectable or rules.hand < BALANCED_FROM:
        return bool(collectable)
    dearest = sum(sorted(1 + spare[card] for card in held + spare)[-rules.hand :]) * rules.multiplier(1)
    return min(collectable) * rules.hand * rules.multiplier(rules.hand) > dearest
