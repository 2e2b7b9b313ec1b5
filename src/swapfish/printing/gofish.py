"""Addition Go Fish on paper."""

from dataclasses import asdict
from itertools import chain
from random import Random
from typing import get_args

from swapfish import gofish
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.gofish.levels import LEVELS, level_named
from swapfish.gofish.rules import FEWEST_PLAYERS, HAND, MOST_PLAYERS, REFILL, stacks
from swapfish.gofish.sums import cards_in, every_set
from swapfish.messages import catalog
from swapfish.printing.contents import GoFishContents
from swapfish.printing.job import PrintJob, check_size, print_job, tidy
from swapfish.printing.layout import STACKS
from swapfish.printing.options import CardSize, GoFishKit, GoFishPart, PrintOptions, check_options, options_of
from swapfish.printing.pictures import ornament

# Ten ten-frames fill a card.
HIGHEST_CARD = 100
MOST_COPIES = 100
SAMPLE_HANDS = 40
ORNAMENTS = ("crown", "fishing-pole", "glowing-star", "speech-balloon", "thumbs-up", "tropical-fish")


def go_fish_job(kit: GoFishKit) -> PrintJob:
    """The kit for a request with no lesson. Raises `BadInput` for a deck that cannot be played."""
    # Dealing once refuses what the game would refuse, and drops the cards that it would drop.
    game = gofish.deal(kit.preset, target=kit.target, deck=_deck(kit), max_set=kit.max_set, sums=kit.sums, seed=0)
    return job_of(GoFishContents("", game.rules, tuple(chain(game.stock, *game.hands))), options_of(kit))


def sheets_of(contents: GoFishContents, cards: CardSize) -> dict[str, int]:
    return {"cards": STACKS[cards].sheets_for(len(contents.deck) * contents.decks), "rules": 1, "sums": 1}


def job_of(contents: GoFishContents, options: PrintOptions) -> PrintJob:
    check_options(options, get_args(GoFishPart))
    check_size(contents.title, len(contents.deck) * contents.decks)
    title, rules, cards = tidy(contents.title), contents.rules, sorted(contents.deck)
    data = {
        "title": title,
        "grid": asdict(STACKS[options.cards]),
        "target": rules.target,
        "max_set": rules.max_set,
        "sums": rules.sums,
        "practice": _practice(cards, rules, options.language),
        "deck": cards,
        "decks": contents.decks,
        "tables": contents.tables,
        "stand_ins": [f"{name} = {value}" for name, value in contents.stand_ins],
        "hand": HAND,
        "refill": REFILL,
        "players": (FEWEST_PLAYERS, min(MOST_PLAYERS, len(cards) // HAND)),
        "examples": _examples(cards, rules),
    }
    pictures = {name: ornament(name, options.ink) for name in ORNAMENTS}
    return print_job("gofish", options, data, pictures, {title: Problem.of(Reason.THE_TITLE)})


def _deck(kit: GoFishKit) -> tuple[int, ...]:
    """The preset's deck with its highest card or its copies changed."""
    usual = level_named(kit.preset, kit.sums).deck
    highest = max(usual) if kit.highest is None else kit.highest
    copies = usual.count(usual[0]) if kit.copies is None else kit.copies
    if not 1 <= highest <= HIGHEST_CARD:
        raise BadInput(Reason.HIGHEST, most=HIGHEST_CARD, highest=highest)
    if not 1 <= copies <= MOST_COPIES:
        raise BadInput(Reason.CARD_COPIES, most=MOST_COPIES, copies=copies)
    return stacks(highest, copies, min(usual))


def _examples(cards: list[int], rules: gofish.Rules) -> list[tuple[int, ...]]:
    """One or two sets from this deck: a short one, and a longer one if the rules allow it."""
    if rules.sums != "add":
        return _varied_examples(cards, rules)
    ceilings = (rules.target * 3 // 5, rules.target * 9 // 20, rules.target * 4 // 5, rules.target)
    found = (gofish.find_set([card for card in cards if card <= ceiling], rules) for ceiling in ceilings)
    return list(dict.fromkeys(terms for terms in found if terms))[:2]


def _varied_examples(cards: list[int], rules: gofish.Rules) -> list[tuple[int, ...]]:
    """One set that only adds and one that subtracts, as far as sample hands hold them."""

    def oddness(terms: tuple[int, ...]) -> tuple[bool, int, int, int]:
        used = cards_in(terms, rules)
        hides_the_variation = rules.sums == "two-digit" and len(used) == len(terms)
        return hides_the_variation, len(used) - len(set(used)), abs(len(terms) - 2 - (terms[-1] < 0)), terms[0]

    rng = Random(0)
    sets = [terms for _ in range(SAMPLE_HANDS) for terms in every_set(rng.sample(cards, HAND), rules)]
    kinds = [terms for terms in sets if terms[-1] > 0], [terms for terms in sets if terms[-1] < 0]
    return [min(kind, key=oddness) for kind in kinds if kind] or [gofish.find_set(cards, rules) or ()]


def _practice(cards: list[int], rules: gofish.Rules, language: str) -> str | None:
    """The skill and standards, if these are the rules and cards of a ready level."""
    level = next((each for each in LEVELS.values() if (each.rules, each.deck) == (rules, tuple(cards))), None)
    if level is None:
        return None
    skill = catalog(language, "gofish")["levels"]["skills"]["pairs" if level.pairs else level.name]
    return f"{skill.replace('{{target}}', str(level.target))} · Common Core {', '.join(level.standards)}"
