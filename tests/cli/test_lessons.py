"""`swapfish words`, `deal` and `print`."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from swapfish.printing.options import GoFishKit
from swapfish.words.decks import Deck
from swapfish.words.exports import write_export
from swapfish.words.planner import plan
from swapfish.words.word import Word
from tests.cli.running import swapfish
from tests.printing.pages import WORDS, pages_of
from tests.server.teaching import png

SAMPLES = Path(__file__).parents[1] / "wordlists"
FOOD = ["--students", 12, "--pack", "food", "--seed", 3]


def test_words_prints_json_alone_and_notes_beside_it():
    status, out, err = swapfish("words", SAMPLES / "title-above-header.xlsx", "--json")
    assert status == 0
    assert json.loads(out) == [
        {"word": "apple", "hint": "りんご", "copies": 8, "picture": "red-apple"},
        {"word": "peach", "hint": "もも", "copies": 4, "picture": "peach"},
    ]
    assert 'note: Row 1 ("Grade 4 food cards")' in err


def test_words_for_people_from_standard_input_with_hints(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"apple\n[bold]zorb\n")))
    status, out, _ = swapfish("words", "-", "--hints", "es")
    assert status == 0
    assert all(text in out for text in ("2 words, 1 with a picture", "an apple", "manzana", "[bold]zorb", "text card"))


def test_words_takes_a_layout():
    _, out, _ = swapfish("words", SAMPLES / "quizlet.txt", "--columns", "hint,word", "--header", "--json")
    assert [(each["word"], each["hint"]) for each in json.loads(out)] == [("もも", "peach"), ("おにぎり", "rice ball")]


def test_a_deal_is_a_record_that_replays(tmp_path):
    status, out, err = swapfish("deal", *FOOD, "--hand", 5, "--multipliers", "5=10", "--json")
    record = json.loads(out)
    assert (status, err, record["moves"], len(record["hands"])) == (0, "", [], 12)
    assert record["rules"] == {"hand": 5, "multipliers": {"3": 2, "4": 4, "5": 10}}
    (tmp_path / "deal.json").write_text(out)
    assert json.loads(swapfish("replay", tmp_path / "deal.json", "--json")[1])["values"] == record["values"]


def test_a_deal_for_people_from_a_list_with_its_warning():
    status, out, err = swapfish("deal", "--students", 3, "--words", SAMPLES / "excel-semicolons.csv")
    assert status == 0
    assert all(text in out for text in ("3 words, 2 cards left over", "4 alike x4", "pêche"))
    assert "warning: with 2 cards left over" in err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["words", "missing.txt"], "no such file"),
        (["words", SAMPLES], "cannot read"),
        (["words", SAMPLES / "anki.txt", "--sheet", "A"], "not a spreadsheet"),
        (["deal", "--students", 6], "either --pack"),
        (["deal", *FOOD, "--words", SAMPLES / "anki.txt"], "either --pack"),
        (["deal", *FOOD, "--columns", "word"], "go with --words"),
        (["deal", *FOOD, "--pack", "fod"], "the packs are"),
        (["deal", *FOOD, "--copies", 2], "no bonus"),
        (["deal", *FOOD, "--multipliers", "four"], "such as 3=2"),
    ],
)
def test_bad_input(args, cause):
    status, out, err = swapfish(*args, "--json")
    assert (status, out) == (2, "")
    assert cause in err


def test_the_flags_reach_the_kits_and_the_deal_is_that_of_deal(tmp_path, monkeypatch):
    kits = []
    monkeypatch.setattr("swapfish.printing.typeset.pdf_of", lambda job: b"")
    for maker in "trading.trading_job", "gofish.go_fish_job":
        monkeypatch.setattr(f"swapfish.printing.{maker}", lambda kit, *_: kits.append(kit))
    lesson = [*FOOD, "--hand", 5, "--copies", 6, "--hints", "ja"]
    looks = [
        "--paper",
        "letter",
        "--ink",
        "line",
        "--backs",
        "--cards",
        "mini",
        "--language",
        "es",
        "-o",
        tmp_path / "kit.pdf",
    ]
    swapfish("print", "trading", *lesson, *looks, "--title", "Unit 7", "--parts", "poster,cards", "--dealt")
    deck = ["--preset", "uno", "--target", 12, "--highest", 11, "--copies", 3, "--max-set", 2]
    swapfish("print", "go-fish", *deck, *looks, "--parts", "sums")
    kit, go_fish = kits
    assert go_fish == GoFishKit("uno", 12, 11, 3, 2, "letter", "line", ("sums",), True, None, "mini", "es")
    assert (kit.title, kit.paper, kit.ink, kit.parts) == ("Unit 7", "letter", "line", ("cards", "poster"))
    assert (kit.dealt, kit.backs, all(each.hint for each in kit.lesson.words)) == (True, True, True)
    assert (kit.cards, kit.language) == ("mini", "es")
    hands = json.loads(swapfish("deal", *lesson, "--json")[1])["hands"]
    assert list(map(list, plan(kit.lesson).game.hands)) == hands


@pytest.mark.parametrize("kit", [["trading", *FOOD], ["go-fish", "--preset", "rook"]])
def test_print_replaces_a_file_only_when_it_succeeds(kit, tmp_path):
    pdf = tmp_path / "kit.pdf"
    pdf.write_bytes(b"last week")
    for wrong in ["--copies", 0], ["--parts", "cover"], ["--language", "xx"], ["--cards", "tiny"]:
        assert swapfish("print", *kit, *wrong, "-o", pdf)[0] == 2
        assert pdf.read_bytes() == b"last week"
    status, out, _ = swapfish("print", *kit, "-o", pdf, "--json")
    assert (status, json.loads(out)) == (0, {"file": str(pdf), "bytes": pdf.stat().st_size})
    assert pdf.read_bytes().startswith(b"%PDF")
    assert list(tmp_path.iterdir()) == [pdf]


def test_print_does_not_write_over_the_list_or_into_a_missing_folder(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("cat\ndog\negg\npie\n")
    command = ["print", "trading", "--students", 6, "--words", words, "--parts", "poster", "-o"]
    assert "is the word list" in swapfish(*command, words)[2]
    assert "cannot write" in swapfish(*command, tmp_path / "missing" / "kit.pdf")[2]
    assert words.read_text() == "cat\ndog\negg\npie\n"


def test_starting_the_command_loads_nothing_heavy():
    code = "import sys, swapfish.cli; print({'typst', 'python_calamine', 'PIL', 'starlette'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"


def test_both_commands_name_the_teachers_words_that_were_left_out(tmp_path):
    (words := tmp_path / "words.txt").write_text("\n".join(each.word for each in WORDS))
    lesson = ["--students", 6, "--words", words]
    _, out, err = swapfish("deal", *lesson, "--json")
    unused = [each.word for each in WORDS if each.word not in json.loads(out)["values"]]
    assert f"leaves out {len(unused)} of your 14 words: {', '.join(unused)}." in err
    assert swapfish("print", "trading", *lesson, "--parts", "poster", "-o", tmp_path / "kit.pdf")[2] == err


def test_copies_that_the_list_states_are_changed_in_the_list(tmp_path):
    (words := tmp_path / "words.csv").write_text("word,copies\ncat,4\ndog,4\negg,4\npie,4")
    for students, wanted in (30, 2), (4, 0):
        status, _, err = swapfish("deal", "--students", students, "--words", words, "--copies", 40)
        assert (status, "--copies has no effect" in err, "change them in the list" in err) == (wanted, True, True)
    assert "--copies" not in swapfish("deal", "--students", 4, "--words", words)[2]


def test_multipliers_that_favor_a_smaller_group_get_a_warning():
    status, _, err = swapfish("deal", *FOOD, "--multipliers", "3=9,4=5")
    assert (status, "warning: 3 of a kind (×9) can beat 4 of a kind (×5)" in err) == (0, True)


def test_an_exported_deck_is_read_and_printed_with_its_photo(tmp_path):
    photo, file, pdf = "photo-" + "0" * 32, tmp_path / "deck.json", tmp_path / "kit.pdf"
    deck = Deck("", "Pets", (Word("Rex", "Rex", photo), *WORDS[:2]))
    file.write_bytes(write_export(deck, {photo: png("blue")}))
    assert [each["word"] for each in json.loads(swapfish("words", file, "--json")[1])] == ["Rex", "ant", "bee"]
    assert swapfish("print", "trading", "--students", 3, "--words", file, "--parts", "flashcards", "-o", pdf)[0] == 0
    image = next(page for page in pages_of(pdf.read_bytes()) if "Rex" in page.text).image()
    assert sum(n for n, (red, _, blue) in image.getcolors(10**7) if red < 9 and blue > 245) > 10_000
    file.write_bytes(write_export(deck, {photo: b"no picture"}))
    status, _, err = swapfish("words", file)
    assert (status, "the photo of" in err) == (2, True)


@pytest.mark.parametrize(
    ("flags", "line"),
    [(("--pack", "jobs"), "I want to be a"), (("--pack", "food", "--dialogue", "i-like"), "I like ")],
)
def test_a_kit_speaks_its_packs_dialogue_or_the_one_named(flags, line, tmp_path):
    swapfish("print", "trading", "--students", "6", "--parts", "flashcards", *flags, "-o", tmp_path / "kit.pdf")
    assert all(line in page.text for page in pages_of((tmp_path / "kit.pdf").read_bytes()))


def test_a_dialogue_that_is_unknown_is_refused_and_one_that_does_not_suit_is_warned_of(tmp_path):
    command = ("print", "trading", *FOOD, "--parts", "phrases", "-o", tmp_path / "kit.pdf", "--dialogue")
    status, _, err = swapfish(*command, "i-need")
    assert (status, "the dialogues are i-want, please" in err) == (2, True)
    status, _, err = swapfish(*command, "want-to-be")
    assert (status, "I want to be an apple." in err) == (0, True)
