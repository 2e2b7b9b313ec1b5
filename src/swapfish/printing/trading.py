"""The Trading Game on paper."""

from collections.abc import Mapping
from dataclasses import asdict
from types import MappingProxyType
from typing import get_args

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.printing.job import PrintJob, print_job, tidy
from swapfish.printing.options import TradingKit, TradingPart, check_options
from swapfish.printing.pictures import ornament, picture_of
from swapfish.trading.scoring import Tally, tally
from swapfish.words.planner import Plan, plan
from swapfish.words.word import shown

MOST_CARDS = 2_000
MOST_WORDS = 300
LONGEST_TITLE = 200
ORNAMENTS = (
    "basket",
    "glowing-star",
    "magnifying-glass-tilted-left",
    "raised-hand",
    "red-heart",
    "sparkles",
    "thumbs-up",
    "wrapped-gift",
)


def trading_job(kit: TradingKit, photos: Mapping[str, bytes] = MappingProxyType({})) -> PrintJob:
    """`photos` maps a picture's name to its JPEG. Raises `BadInput` for what cannot be dealt or printed."""
    check_options(kit, get_args(TradingPart))
    if len(kit.title) > LONGEST_TITLE:
        raise BadInput(Reason.TOO_LONG, what=Problem.of(Reason.THE_TITLE), length=len(kit.title), most=LONGEST_TITLE)
    planned = plan(kit.lesson)
    game = planned.game
    _check_size(planned)
    texts = _texts(kit, planned)
    # The templates know a word, and its picture, by its place in this list.
    place = {each.word: at for at, each in enumerate(planned.words)}
    pictures = {name: ornament(name, kit.ink) for name in ORNAMENTS}
    words = []
    for at, each in enumerate(planned.words):
        if picture := picture_of(each, kit.ink, photos):
            pictures[str(at)] = picture
        words.append(
            {
                "at": at,
                "word": tidy(each.word),
                "spoken": tidy(each.spoken),
                "hint": tidy(each.hint or ""),
                "picture": str(at) if picture else None,
                "copies": each.copies,
                "value": game.values[each.word],
            }
        )
    example = _example(planned)
    data = {
        "title": tidy(kit.title),
        "dealt": kit.dealt,
        "seed": str(planned.seed),
        "words": words,
        "hand": game.rules.hand,
        "hands": [[place[word] for word in hand] for hand in game.hands],
        "leftover": sorted(place[word] for word in game.leftover),
        "bonuses": [{"alike": n, "factor": by} for n, by in game.rules.multipliers.items() if n <= game.rules.hand],
        "example": asdict(example) | {"cards": [place[word] for word in example.cards]},
        "warnings": game.warnings,
    }
    return print_job("trading", kit, data, pictures, texts)


def _check_size(planned: Plan) -> None:
    cards = sum(map(len, planned.game.hands)) + len(planned.game.leftover)
    if cards > MOST_CARDS:
        raise BadInput(Reason.KIT_TOO_LARGE, cards=cards, most=MOST_CARDS)
    if (words := len(planned.words)) > MOST_WORDS:
        raise BadInput(Reason.KIT_TOO_MANY_WORDS, words=words, most=MOST_WORDS)


def _texts(kit: TradingKit, planned: Plan) -> dict[str, Problem]:
    """All that the teacher wrote, each with its place."""
    texts = {tidy(kit.title): Problem.of(Reason.THE_TITLE)}
    for each in planned.words:
        word = shown(each.word)
        texts[tidy(each.hint or "")] = Problem.of(Reason.THE_HINT, text=word)
        texts[tidy(each.spoken)] = Problem.of(Reason.THE_SPOKEN_FORM, text=word)
        texts[tidy(each.word)] = Problem.of(Reason.THE_WORD, text=word)
    return dict.fromkeys(planned.game.warnings, Problem.of(Reason.THE_PLAN_NOTE)) | texts


def _example(planned: Plan) -> Tally:
    """A hand to count out on the poster: three of a cheap word, then the dearest others."""
    game = planned.game
    held = [word for hand in game.hands for word in hand]
    cheap = min(game.values, key=lambda word: (held.count(word) < 3, game.values[word]))
    others = sorted(dict.fromkeys(word for word in held if word != cheap), key=lambda word: -game.values[word])
    hand = [cheap] * 3 + others * 2
    return tally(hand[: game.rules.hand], game.values, game.rules)
