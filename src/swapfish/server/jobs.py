"""What the worker processes do. Each job imports its own heavy packages, so the server never loads them."""

from collections.abc import Mapping

from swapfish.desk.lists import listing_of
from swapfish.printing.options import GoFishKit, TradingKit
from swapfish.words.decks import Deck
from swapfish.words.exports import is_export
from swapfish.words.listing import Layout, Listing
from swapfish.words.packs import Hints


def read_file(
    data: bytes, name: str, layout: Layout | None, sheet: str | None = None, hints: Hints | None = None
) -> Listing | tuple[Deck, dict[str, bytes]]:
    """A list of words, or an exported deck with each of its photos re-encoded."""
    if not is_export(data):
        return listing_of(data, name, layout, sheet, hints)
    from swapfish.files.decks import read_deck_file

    return read_deck_file(data)


def read_photo(data: bytes) -> bytes:
    from swapfish.files.photos import reencode

    return reencode(data)


def print_trading(kit: TradingKit, photos: Mapping[str, bytes]) -> bytes:
    from swapfish.printing.trading import trading_kit

    return trading_kit(kit, photos)


def print_go_fish(kit: GoFishKit) -> bytes:
    from swapfish.printing.gofish import go_fish_kit

    return go_fish_kit(kit)
