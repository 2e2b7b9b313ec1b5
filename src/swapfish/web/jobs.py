"""What the worker processes do. Each job imports its own heavy packages, so the server never loads them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from swapfish.printing.options import GoFishKit, TradingKit
from swapfish.web.messages import PlannedWord, PlanView
from swapfish.words.decks import Deck
from swapfish.words.exports import is_export
from swapfish.words.listing import Layout, Listing
from swapfish.words.packs import Hints, hinted
from swapfish.words.planner import Lesson, Multiplier, plan


def read_file(
    data: bytes, name: str, layout: Layout | None, sheet: str | None = None, hints: Hints | None = None
) -> Listing | tuple[Deck, dict[str, bytes]]:
    """A list of words, or an exported deck with each of its photos re-encoded."""
    if not is_export(data):
        from swapfish.files.lists import read_list

        listing = read_list(data, name, layout, sheet=sheet)
        return replace(listing, words=hinted(listing.words, hints)) if hints else listing
    from swapfish.files.decks import read_deck_file

    return read_deck_file(data)


def read_photo(data: bytes) -> bytes:
    from swapfish.files.photos import reencode

    return reencode(data)


def plan_lesson(lesson: Lesson) -> PlanView:
    planned = plan(lesson)
    game, leftover = planned.game, Counter(planned.game.leftover)
    return PlanView(
        words=tuple(PlannedWord(each, game.values[each.word], leftover[each.word]) for each in planned.words),
        left_out=tuple(each.word for each in planned.left_out),
        hands=game.hands,
        multipliers=tuple(Multiplier(alike, factor) for alike, factor in game.rules.multipliers.items()),
        warnings=game.warnings,
    )


def print_trading(kit: TradingKit, photos: Mapping[str, bytes]) -> bytes:
    from swapfish.printing.trading import trading_kit

    return trading_kit(kit, photos)


def print_go_fish(kit: GoFishKit) -> bytes:
    from swapfish.printing.gofish import go_fish_kit

    return go_fish_kit(kit)
