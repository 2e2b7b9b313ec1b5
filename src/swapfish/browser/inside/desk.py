"""The teacher's requests, each a method of the name that the page knows it by."""

from collections.abc import Callable
from dataclasses import dataclass

from swapfish.core.errors import BadInput
from swapfish.core.shapes import Json, read
from swapfish.desk.messages import Answer, Imported, PlanView, Shelf
from swapfish.desk.plans import plan_lesson
from swapfish.desk.shelf import each_photo, shelf_of, stored_form, stored_photos
from swapfish.store.sqlite import SqliteStore
from swapfish.words.decks import Deck, check_cards, check_name, combine
from swapfish.words.exports import is_export, read_export, write_export
from swapfish.words.listing import Layout
from swapfish.words.matching import Pictured, gallery
from swapfish.words.packs import Hints
from swapfish.words.planner import Lesson
from swapfish.words.word import LARGEST_JPEG, Word


@dataclass(frozen=True, slots=True)
class Reading:
    name: str = ""
    hints: Hints | None = None
    layout: Layout | None = None
    sheet: str | None = None


@dataclass(frozen=True, slots=True)
class Desk:
    store: SqliteStore
    owner: str
    now: int
    data: bytes
    """The file that came with the request."""
    forget: Callable[[str], None]

    def shelf(self, hints: Json) -> Shelf:
        self.store.decks.drop_unused_photos(self.now)
        return shelf_of(read(Hints, hints, "hints") if hints else None, self.store.decks.decks(self.owner))[0]

    def save(self, body: Json) -> None:
        deck, decks = read(Deck, body, "deck"), self.store.decks
        decks.save(self.owner, deck.id, stored_form(deck), stored_photos(decks, deck.words), self.now)

    def remove(self, deck_id: str) -> None:
        self.store.decks.delete(self.owner, deck_id, self.now)

    def combine(self, lists: Json) -> Deck:
        return Deck("", "", combine(read(tuple[tuple[Word, ...], ...], lists, "decks")))

    def export_deck(self, body: Json) -> bytes:
        deck = read(Deck, body, "deck")
        check_name(deck.name)
        check_cards(deck.words)
        return write_export(deck, dict(each_photo(self.store.decks, deck.words)))

    def read_file(self, body: Json) -> Answer:
        from swapfish.desk.lists import listing_of, with_photos_renamed

        if is_export(self.data):
            deck, photos = read_export(self.data)
            return Answer(deck=with_photos_renamed(deck, {name: self._kept(jpeg) for name, jpeg in photos.items()}))
        reading = read(Reading, body, "reading")
        try:
            return Answer(listing=listing_of(self.data, reading.name, reading.layout, reading.sheet, reading.hints))
        except ModuleNotFoundError:
            # Spreadsheets, and text whose encoding only statistics can tell.
            raise BadInput("paste-instead", "only the full Swapfish reads this file: paste its words") from None

    def match(self, words: Json) -> list[Word]:
        from swapfish.desk.lists import matched

        return matched(read(tuple[str, ...], words, "words"))

    def gallery(self, _: None) -> tuple[Pictured, ...]:
        return gallery()

    def add_photo(self, _: None) -> str:
        return self._kept(self.data)

    def photo(self, name: str) -> bytes:
        return self.store.decks.photo(name) or b""

    def plan(self, body: Json) -> PlanView:
        lesson = read(Lesson, body, "lesson")
        check_cards(lesson.words)
        return plan_lesson(lesson)

    def export_all(self, _: None) -> bytes:
        from swapfish.desk.saved_file import things_of, write_saved

        return write_saved(things_of(self.store, self.owner))

    def import_all(self, _: None) -> Imported:
        from swapfish.desk.importing import Importing, summary
        from swapfish.desk.saved_file import read_saved

        saved = read_saved(self.data, _as_jpeg)
        return summary(saved, Importing(self.store, self.owner, self.now, self.forget).steps(saved))

    def _kept(self, jpeg: bytes) -> str:
        return self.store.decks.add_photo(self.owner, _as_jpeg(jpeg), self.now)


def _as_jpeg(data: bytes) -> bytes:
    """There is no Pillow here to draw it afresh. It is only ever shown in an <img>, and a server redraws it."""
    if not data.startswith(b"\xff\xd8\xff") or len(data) > LARGEST_JPEG:
        raise BadInput("damaged-picture", "a photo in this file is damaged: export it again")
    return data
