"""The Trading Game on paper."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import chain
from math import ceil
from types import MappingProxyType
from typing import get_args

from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.games.trading.stacks import Dealer
from swapfish.printing import layout
from swapfish.printing.contents import Strips, TradingContents
from swapfish.printing.job import PrintJob, check_size, print_job, tidy
from swapfish.printing.options import CardSize, PrintOptions, TradingKit, TradingPart, check_options, options_of
from swapfish.printing.phrases import phrases_of, quoted_lines
from swapfish.printing.pictures import ornament, picture_of
from swapfish.printing.plan import NEARBY, class_sizes, timetable
from swapfish.trading.rules import Rules
from swapfish.trading.scoring import Tally, tally, values_of
from swapfish.words.dialogues import check_dialogue
from swapfish.words.forms import form_of
from swapfish.words.planner import plan
from swapfish.words.script import script_for
from swapfish.words.word import Form, Word, shown

MOST_WORDS = 300
# The plan is in English and the kit's language. An English kit has this one, for the homeroom teacher.
SECOND_LANGUAGE = "ja"
ORNAMENTS = (
    "basket",
    "glowing-star",
    "magnifying-glass-tilted-left",
    "raised-hand",
    "red-heart",
    "sparkles",
    "thinking-face",
    "thumbs-up",
    "wrapped-gift",
)


def trading_job(kit: TradingKit, photos: Mapping[str, bytes] = MappingProxyType({})) -> PrintJob:
    """The kit for a request with no saved lesson. Raises `BadInput` for what cannot be dealt or printed."""
    planned = plan(kit.lesson)
    game = planned.game
    strips = Strips(game.hands, game.leftover) if kit.dealt else None
    contents = TradingContents(
        kit.title,
        planned.words,
        len(game.hands),
        game.rules,
        strips=strips,
        warnings=game.warning_problems,
        dialogue=kit.dialogue,
    )
    if "lesson" in kit.parts and not kit.dealt:
        dealer = Dealer(contents.pupils, game.rules.hand, kit.lesson.multipliers, planned.seed)
        contents = replace(contents, taken_out=dict(_for_other_classes(planned.words, dealer)))
    return job_of(contents, options_of(kit), photos)


def _for_other_classes(box: tuple[Word, ...], dealer: Dealer) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The words to take out, for each class near the dealer's that the box can serve."""
    for pupils in range(max(1, dealer.pupils - NEARBY), dealer.pupils + NEARBY + 1):
        if pupils != dealer.pupils:
            with suppress(BadInput):
                kept = {each.word for each in replace(dealer, pupils=pupils).from_box(box)}
                yield pupils, tuple(each.word for each in box if each.word not in kept)


def sheets_of(contents: TradingContents, cards: CardSize) -> dict[str, int]:
    grid, copies, strips = _grid(contents, cards), _to_print(contents), contents.strips
    # Leftover strips have sheets of their own, so that they are not handed out.
    piles = (copies.total() - len(strips.leftover), len(strips.leftover)) if strips else (copies.total(),)
    return {
        "cards": sum(map(grid.sheets_for, piles)),
        "flashcards": ceil(len(copies) / layout.FLASHCARDS_A_SHEET),
        "poster": ceil(len(_words(contents)) / layout.WORDS_A_POSTER),
        "phrases": 2,
        "scores": 1 + ceil(contents.teams / layout.TEAMS_A_SHEET) * ceil(contents.rounds / layout.ROUNDS_A_SHEET),
        "lesson": 1,
    }


def job_of(contents: TradingContents, options: PrintOptions, photos: Mapping[str, bytes]) -> PrintJob:
    check_options(options, get_args(TradingPart))
    check_dialogue(contents.dialogue)
    words, copies, rules = _words(contents), _to_print(contents), contents.rules
    check_size(contents.title, copies.total())
    if len(words) > MOST_WORDS:
        raise BadInput(Reason.KIT_TOO_MANY_WORDS, words=len(words), most=MOST_WORDS)
    sheets = sheets_of(contents, options.cards)
    if not any(sheets[part] for part in options.parts):
        raise BadInput(Reason.NOTHING_TO_PRINT, choices=", ".join(part for part in sheets if sheets[part]))
    strips = contents.strips or Strips((), ())
    values = values_of((each.word for each in words), strips.leftover)
    # The templates know a word, and its picture, by its place in this list.
    place = {each.word: at for at, each in enumerate(words)}
    pictures = {str(at): found for at, each in enumerate(words) if (found := picture_of(each, options.ink, photos))}
    script = script_for(contents.dialogue, words)
    example = _example(strips, values, rules)
    warnings = [each.worded(options.language) for each in contents.warnings]
    second = SECOND_LANGUAGE if options.language == "en" else options.language
    data = {
        "title": tidy(contents.title),
        "dealt": contents.strips is not None,
        "only_new": contents.only_new,
        "discarded": [tidy(word) for word in contents.discarded],
        "grid": asdict(_grid(contents, options.cards)),
        "posters": sheets["poster"],
        "flashcards_a_sheet": layout.FLASHCARDS_A_SHEET,
        "teams_a_sheet": layout.TEAMS_A_SHEET,
        "rounds_a_sheet": layout.ROUNDS_A_SHEET,
        "words": [
            {
                "at": at,
                "word": tidy(each.word),
                "request": tidy(script.filled.request[each.word]),
                "hint": tidy(each.hint or ""),
                "picture": str(at) if str(at) in pictures else None,
                "copies": copies[each.word],
                "value": values[each.word] if contents.strips else None,
            }
            for at, each in enumerate(words)
        ],
        "phrases": phrases_of(script.lines),
        "lines": quoted_lines(script.lines),
        "hand": rules.hand,
        "hands": [[place[word] for word in hand] for hand in strips.hands],
        "leftover": sorted(place[word] for word in strips.leftover),
        "bonuses": [{"alike": n, "factor": by} for n, by in rules.multipliers.items() if n <= rules.hand],
        "example": asdict(example) | {"cards": [place[word] for word in example.cards]},
        "plan_language": second,
        "warnings": warnings,
        **_for_the_class(contents, place),
    }
    pictures |= {name: ornament(name, options.ink) for name in ORNAMENTS}
    texts = dict.fromkeys(warnings, Problem.of(Reason.THE_PLAN_NOTE))
    texts |= {tidy(text): Problem.of(line) for line, text in script.lines.named.items()}
    texts |= {tidy(word): Problem.of(Reason.THE_WORD, text=shown(word)) for word in contents.discarded}
    texts |= _texts(contents.title, words, script.lines.form)
    return print_job("trading", options, data, pictures, texts, ("en", second))


def _for_the_class(contents: TradingContents, place: Mapping[str, int]) -> dict[str, object]:
    in_play = _in_play(contents)
    cards = in_play.total()
    rows = [] if contents.strips else class_sizes(contents.pupils, contents.taken_out, contents.classes)
    return {
        "pupils": contents.pupils,
        "teams": contents.teams,
        "rounds": contents.rounds,
        "minutes": timetable(contents.rounds, contents.minutes),
        "in_play": {"words": len(in_play), "cards": cards, "spare": cards - contents.pupils * contents.rules.hand},
        "taken_out": [
            {"fewest": fewest, "most": most, "words": sorted(place[word] for word in out)} for fewest, most, out in rows
        ],
    }


def _grid(contents: TradingContents, cards: CardSize) -> layout.Grid:
    return layout.STRIPS[cards][contents.rules.hand] if contents.strips else layout.STACKS[cards]


def _to_print(contents: TradingContents) -> Counter[str]:
    if contents.strips:
        return Counter(chain(*contents.strips.hands, contents.strips.leftover))
    box = Counter({each.word: each.copies or 0 for each in contents.box})
    return box if contents.new_cards is None else box & Counter(contents.new_cards)


def _words(contents: TradingContents) -> tuple[Word, ...]:
    """Those that the kit shows: strips have only the words of their deal."""
    if not contents.strips:
        return contents.box
    dealt = _to_print(contents)
    return tuple(each for each in contents.box if each.word in dealt)


def _in_play(contents: TradingContents) -> Counter[str]:
    if contents.strips:
        return _to_print(contents)
    out = set(contents.taken_out.get(contents.pupils, ()))
    return Counter({each.word: each.copies or 0 for each in contents.box if each.word not in out})


def _texts(title: str, words: tuple[Word, ...], form: Form) -> dict[str, Problem]:
    """All that the teacher wrote, each with its place."""
    texts = {tidy(title): Problem.of(Reason.THE_TITLE)}
    for each in words:
        word = shown(each.word)
        texts[tidy(each.hint or "")] = Problem.of(Reason.THE_HINT, text=word)
        texts[tidy(form_of(each, form))] = Problem.of(Reason.THE_SPOKEN_FORM, text=word)
        texts[tidy(each.word)] = Problem.of(Reason.THE_WORD, text=word)
    return texts


def _example(strips: Strips, values: Mapping[str, int], rules: Rules) -> Tally:
    """A hand to count out on the poster: three of a cheap word, then the dearest others."""
    held = Counter(chain(*strips.hands))
    cheap = min(values, key=lambda word: (held[word] < 3, values[word]))
    others = sorted((word for word in held if word != cheap), key=lambda word: -values[word])
    return tally(([cheap] * 3 + others * 2)[: rules.hand], values, rules)
