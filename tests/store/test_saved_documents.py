"""Every release opens the documents that earlier ones saved or exported. Add files to saved/; never change one."""

from tests.api.test_moving import classes, lesson
from tests.api.test_saved import RULES, ask, imported
from tests.server.serving import serving
from tests.server.teaching import Teacher
from tests.store.test_saved_decks import SAVED, is_red, restored

FILE = (SAVED / "things-2.swapfish.json").read_bytes()


def check_holdings(teacher):
    (deck,) = teacher.decks
    assert (deck["name"], is_red(teacher, deck["words"][0]["picture"])) == ("Unit 7", True)
    assert (ask(teacher, "house-rules", {}), classes(teacher), lesson(teacher)) == ([RULES], {"1A": ["Ann", "Ben"]}, 11)
    assert ask(teacher, "group-report", {"id": "home"})["report"]["children"]


def test_a_database_of_layout_4_knows_its_own_export_and_what_was_deleted(tmp_path):
    with restored("format-4.sql", tmp_path) as teacher:
        check_holdings(teacher)
        assert imported(teacher, FILE).keys() == {"known"}
        gone = ask(teacher, "document", {"kind": "deck", "name": "gone"})
        assert (gone["content"], len(gone["revision"])) == (None, 16)


def test_a_file_of_format_2(tmp_path):
    with serving(tmp_path) as url, Teacher(url) as teacher:
        imported(teacher, FILE)
        check_holdings(teacher)
