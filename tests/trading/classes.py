"""Trading Game positions, written as they lie on the desks."""

from random import Random

from swapfish.trading import BOTS, Answer, Game, Rules, Want, deal

WORDS = [f"word {number}" for number in range(40)]


def class_with(hands, leftover="", teams=(), multipliers=None):
    """`class_with("egg egg pie jam | egg pie pie jam", leftover="jam")` has two pupils."""
    dealt = [hand.split() for hand in hands.split("|")]
    rules = Rules(len(dealt[0])) if multipliers is None else Rules(len(dealt[0]), multipliers)
    return Game.from_hands(rules, dealt, leftover.split(), teams)


def full_class(hands):
    """These pupils, among 30 with 16 words. An egg or a ham is worth 2, a jam 3, a pie 5, and the rest 1."""
    words = ["egg", "ham", "jam", "pie", "tea", "fig", "nut", "yam", *WORDS[:8]]
    dealt = [hand.split() for hand in hands.split("|")]
    dealt += [[words[(seat * 4 + card) % 16] for card in range(4)] for seat in range(30 - len(dealt))]
    return Game.from_hands(Rules(), dealt, ["egg", "ham", "jam", "jam", "pie", "pie", "pie", "pie"])


def shown(game):
    return " | ".join(" ".join(hand) for hand in game.hands)


def asking(seat, word, reply="ok"):
    """One question and its answer, between seats 0 and 1."""
    return Want(seat, word), Answer(1 - seat, reply)


def lesson(seed, levels=tuple(BOTS), turns=400):
    """Each position in a small class of bots, with the move that is made from it."""
    rng, history = Random(seed), ()
    game = deal(WORDS, 6 + seed % 3, hand=3 + seed % 4, teams=seed % 3, seed=rng)
    for _ in range(turns):
        seat = rng.randrange(len(game.hands))
        if move := BOTS[levels[seat % len(levels)]](game.view(seat), history, rng):
            yield game, move
            game, events = game.play(move)
            history += events
