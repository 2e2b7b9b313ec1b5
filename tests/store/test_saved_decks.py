"""Every release opens the decks that earlier ones saved or exported. Add files to saved/; never change one."""

import json
import sqlite3
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from swapfish.store.sqlite import FILE_NAME
from swapfish.words.decks import Deck, read_deck, write_deck
from swapfish.words.word import Word, WordForms
from tests.rooms.playing import OTHER_KEY
from tests.server.serving import serving
from tests.server.teaching import Teacher, deck, granted

SAVED = Path(__file__).parent / "saved"
PHOTO = "photo-ac4055a88252fdcdc97f1be74f4b9439"


def saved_words(photo=PHOTO):
    rows = [
        ("banana", "a banana", "banana", "バナナ", 10),
        ("our school", "our school", photo, "学校", None),
        ("crème brûlée", "crème brûlée", None, None, 4),
        ("egg", "an egg", "egg", None, None),
        ("$5 bill", "a $5 bill", None, None, None),
    ]
    return [
        dict(zip(("word", "spoken", "picture", "hint", "copies", "forms"), (*row, None), strict=True)) for row in rows
    ]


@contextmanager
def restored(dump, folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((SAVED / dump).read_text(encoding="utf-8"))
    with serving(folder) as url, Teacher(url) as teacher:
        yield teacher


def is_red(teacher, photo):
    with Image.open(BytesIO(teacher.get(f"photos/{photo}.jpg").content)) as picture:
        return picture.getpixel((8, 6)) == pytest.approx((255, 0, 0), abs=8)


def test_a_database_of_format_1_gains_decks_and_its_games_keep_their_pictures(tmp_path):
    with restored("format-1.sql", tmp_path) as teacher:
        teacher.save(deck())
        assert teacher.decks == [deck()]
        teacher.code = "XFH4N2"
        pictures = [each["picture"] for each in teacher.look()["screen"]["words"]]
        assert {teacher.get(f"pictures/{name}.svg").status_code for name in pictures} == {200}


def test_a_deck_its_photo_and_its_game_of_format_2(tmp_path):
    with restored("format-2.sql", tmp_path) as teacher, Teacher(teacher.base_url, key=OTHER_KEY) as colleague:
        (saved,) = teacher.decks
        assert (saved, colleague.decks) == ({"id": "unit-7", "name": "Unit 7 果物", "words": saved_words()}, [])
        granted(teacher.save(saved))
        granted(teacher.delete("api/decks/unit-7"))
        assert is_red(teacher, PHOTO)

        teacher.code = "HM4CCW"
        assert teacher.look()["screen"]["market"]["hand"] == ["banana", "egg", "our school", "our school"]
        teacher.move({"kind": "finish"})
        screen = teacher.move({"kind": "again"})["screen"]
        assert (screen["words"], screen["market"]["rules"]["multipliers"]) == (saved_words(), {"3": 2, "4": 5})


def test_an_export_of_format_1(tmp_path):
    with serving(tmp_path) as url, Teacher(url) as teacher:
        imported = granted(teacher.read((SAVED / "deck-1.swapfish.json").read_bytes()))["deck"]
        photo = imported["words"][1]["picture"]
        assert imported == {"id": "", "name": "Unit 7 果物", "words": saved_words(photo)}
        assert is_red(teacher, photo)


def test_an_old_deck_is_written_as_it_was_so_that_its_copies_are_known_to_be_the_same():
    old = json.loads((SAVED / "deck-1.swapfish.json").read_bytes())
    assert write_deck(read_deck(old))["words"] == old["words"]
    corrected = Deck("", "Mine", (Word("moose", "a moose", forms=WordForms(liked="moose")),))
    assert read_deck(write_deck(corrected)) == corrected
