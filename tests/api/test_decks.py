import json
from base64 import b64decode, b64encode

import pytest

from swapfish.api import routes
from swapfish.store import documents
from swapfish.words.packs import PACKS
from tests.files.workbooks import rows, workbook
from tests.rooms.playing import trading
from tests.server.teaching import deck, granted, lesson, png, refused, words

NO_PHOTO = "photo-" + "0" * 32


def test_the_shelf_has_the_packs_with_the_hints_asked_for(teacher):
    for hints, apple in ("", None), ("ja", "りんご"), ("es", "manzana"):
        packs = {each["id"]: each for each in teacher.get("api/decks", params={"hints": hints}).json()["packs"]}
        assert tuple(packs) == tuple(PACKS)
        hint = next(each["hint"] for each in packs["food"]["words"] if each["word"] == "apple")
        assert apple in hint if apple else hint is None
    assert teacher.get("api/decks", params={"hints": "fr"}).status_code == 400


def test_decks_are_saved_changed_and_deleted_and_the_last_changed_comes_first(teacher):
    first, second = deck("<b>$5 bill</b> 果物", "a", word="#panic()", hint="crème", copies=4), deck("Second", "b")
    for each in first, second:
        assert granted(teacher.save(each))["deck"] == each
    assert teacher.decks == [second, first]
    first["name"] = "Renamed"
    teacher.save(first)
    assert teacher.decks == [first, second]
    for _ in range(2):
        granted(teacher.delete("api/decks/a"))
    assert teacher.decks == [second]


def test_another_device_neither_sees_nor_changes_nor_deletes_a_deck_of_the_same_id(teacher, colleague):
    mine, theirs = deck("Mine"), deck("Theirs")
    teacher.save(mine)
    assert colleague.decks == []
    assert colleague.delete("api/decks/mine").text == colleague.delete("api/decks/none").text
    colleague.save(theirs)
    assert (teacher.decks, colleague.decks) == ([mine], [theirs])
    colleague.delete("api/decks/mine")
    assert (teacher.decks, colleague.decks) == ([mine], [])


BAD_DECKS = [
    (deck(" "), "needs a name"),
    (deck("x" * 101), "at most 100 characters"),
    (deck("half \ud83d"), "broken character"),
    (deck(hint="\ud83d"), "cannot be shown"),
    (deck(word="word 1"), "word 1"),
    (deck(copies=0), "copies"),
    (deck(copies=2.5), "whole number"),
    (deck(count=2_001), "2,000"),
    (deck(id="food"), "save a copy"),
    (deck(id="x" * 65), "1 to 64"),
    (deck() | {"words": [each | {"picture": f"photo-{n:032x}"} for n, each in enumerate(words(101))]}, "100 photos"),
]


def test_a_refused_deck_leaves_the_saved_one_as_it_was(teacher):
    teacher.save(deck())
    for bad, cause in BAD_DECKS:
        assert cause in refused(teacher.put(f"api/decks/{bad['id']}", content=json.dumps(bad)))
    assert teacher.decks == [deck()]


@pytest.mark.parametrize("picture", ["../server/static/index", "line/banana", "banana.svg", "", "photo-../x", NO_PHOTO])
def test_a_picture_must_be_a_known_one_or_a_stored_photo(teacher, picture):
    for answer in (
        teacher.save(deck(picture=picture)),
        teacher.post("api/decks/combine", json=[words(picture=picture)]),
        teacher.post("api/decks/export", json=deck(picture=picture)),
        teacher.post("api/plans", json=lesson(picture=picture)),
        teacher.post("api/kits/trading", json={"lesson": lesson(picture=picture)}),
        teacher.post("api/rooms", json=trading(words=words(picture=picture))),
    ):
        assert refused(answer).startswith("picture: ")
        assert '"word 0"' in refused(answer)
    assert teacher.decks == teacher.get("api/rooms").json() == []


def test_whatever_the_gallery_and_the_matcher_offer_can_be_saved(teacher):
    gallery = teacher.get("api/gallery").json()
    pictured = [word | {"picture": each["picture"]} for word, each in zip(words(len(gallery)), gallery, strict=True)]
    granted(teacher.save(deck() | {"words": pictured}))
    matched = teacher.post("api/words/match", json=["Apple", "photosynthesis"]).json()
    assert [(each["word"], bool(each["picture"])) for each in matched] == [("Apple", True), ("photosynthesis", False)]
    granted(teacher.save(deck() | {"words": matched}))
    assert teacher.post("api/words/match", json=["a"] * 2_001).status_code == 400


def test_a_device_with_its_fill_of_decks_can_still_change_them(teacher, colleague, monkeypatch):
    monkeypatch.setattr(documents, "MOST_OF_A_KIND", 1)
    teacher.save(deck())
    assert refused(teacher.save(deck(id="more"))).startswith("too-many-decks")
    granted(teacher.save(deck("Changed")))
    granted(colleague.save(deck(id="more")))
    assert teacher.decks == [deck("Changed")]


def test_a_full_disk_keeps_the_saved_deck(teacher, store):
    teacher.save(deck())
    store._database.execute("PRAGMA max_page_count = 1")
    answer = teacher.save(deck(count=2_000))
    assert (answer.status_code, answer.json()["code"], teacher.decks) == (503, "not-saved", [deck()])


@pytest.mark.parametrize(("text", "cause"), [("{", "cut short"), ('{"format": 2}', "later Swapfish")])
def test_a_deck_that_cannot_be_read_is_kept_and_hides_no_other(teacher, store, caplog, text, cause):
    for each in deck(id="sound"), deck(id="odd"):
        teacher.save(each)
    store._database.execute("UPDATE documents SET content = ? WHERE name = 'odd'", (text,))
    assert teacher.decks == [deck(id="sound")]
    assert cause in caplog.text
    assert store._database.execute("SELECT content FROM documents WHERE name = 'odd'").fetchall() == [(text,)]


def test_combining_adds_up_the_copies_that_are_stated(teacher):
    def word(text, copies=None, hint=None):
        return {"word": text, "spoken": text, "picture": None, "hint": hint, "copies": copies, "forms": None}

    one = [word("Egg", 2), word("jam"), word("pie", 4), word("tea")]
    two = [word("egg", 4, "huevo"), word("jam"), word("pie"), word("nut", 2)]
    assert granted(teacher.post("api/decks/combine", json=[one, two]))["deck"] == {
        "id": "",
        "name": "",
        "words": [word("Egg", 6, "huevo"), word("jam"), word("pie", 12), word("tea"), word("nut", 2)],
    }
    birds = granted(teacher.post("api/decks/combine", json=[[word("Turkey", 2), word("turkey", 2)]] * 2))
    assert birds["deck"]["words"] == [word("Turkey", 4), word("turkey", 4)]
    assert "egg" in refused(teacher.post("api/decks/combine", json=[[word("egg", 60)]] * 2))
    assert teacher.decks == []


def test_an_export_brings_its_photos_to_another_device_and_a_damaged_one_is_refused(teacher, colleague, edition):
    mine = deck("果物", picture=teacher.upload(png()), hint="crème", copies=3)
    file = teacher.post("api/decks/export", json=mine).raise_for_status()
    export = file.json()
    assert (export["kind"], export["format"], "id" in export) == ("swapfish-deck", 1, False)
    ((photo, encoded),) = export["photos"].items()
    assert b64decode(encoded) == teacher.get(f"photos/{photo}.jpg").content

    # Also as an editor might save it again, and with a picture that no Swapfish wrote, which a server can redraw.
    with_png = json.dumps(export | {"photos": {photo: b64encode(png()).decode()}}, sort_keys=True)
    for data in (
        file.content,
        file.text.encode("utf-8-sig"),
        file.text.encode("utf-16"),
        *[with_png][: edition == "server"],
    ):
        imported = granted(colleague.read(data, name="deck.json"))["deck"]
        picture = imported["words"][0]["picture"]
        assert imported == deck("果物", "", picture=picture, hint="crème", copies=3)
        assert colleague.get(f"photos/{picture}.jpg").content.startswith(b"\xff\xd8")
    assert colleague.decks == []
    kept = granted(colleague.save(imported | {"id": "new"}))["deck"]

    assert "damaged" in refused(colleague.read(file.content[:-200]))
    for change, cause in (
        ({"format": 2, "words": "changed"}, "later Swapfish"),
        ({"words": 3}, "words must be a list"),
        ({"words": words(picture="../secret")}, "does not have"),
        ({"photos": {}}, 'the photo of "word 0" is missing'),
        ({"photos": {photo: "%%"}}, "garbled"),
        ({"photos": {photo: b64encode(b"<html>").decode()}}, 'the photo of "word 0" cannot be used'),
    ):
        assert cause in refused(colleague.read(json.dumps(export | change)))
    assert colleague.decks == [kept]


def test_a_list_is_read_with_the_columns_that_the_teacher_chose(teacher):
    def read(data, **query):
        return [(each["word"], each["hint"]) for each in granted(teacher.read(data, **query))["listing"]["words"]]

    assert read("apple\tりんご\negg\tたまご\n") == [("apple", "りんご"), ("egg", "たまご")]
    table = "x,y\nmanzana,apple\nhuevo,egg\n"
    assert read(table, name="a.csv", columns="hint,word", header="true") == [("apple", "manzana"), ("egg", "huevo")]
    assert "layout.columns[1]" in refused(teacher.read(table, columns="word,color"))
    assert refused(teacher.read(png(), name="list.csv"))
    assert refused(teacher.read(b""))


def test_each_route_states_its_limit_and_a_refusal_touches_no_deck(teacher):
    teacher.save(deck())
    for method, path, limit, stated in (
        ("PUT", "decks/mine", routes.WORDS, "4 MB"),
        *(("POST", path, routes.WORDS, "4 MB") for path in ("decks/combine", "decks/export", "plans", "kits/trading")),
        ("POST", "kits/go-fish", routes.COMMAND, "16,384 bytes"),
        ("POST", "photos", routes.PHOTO, "25 MB"),
        ("POST", "lists", routes.LIST, "48 MB"),
    ):
        assert f"at most {stated}" in refused(teacher.request(method, f"api/{path}", content=bytes(limit.most + 1)))
    assert "at most 4 MB" in refused(teacher.put("api/decks/mine", content=[bytes(100_000)] * 41))
    for path in "api/rooms", "api/words/match":
        assert teacher.post(path, content=bytes(routes.WORDS.most + 1)).status_code == 413
    assert teacher.decks == [deck()]


def test_a_workbook_tells_its_title_and_sheets_and_takes_a_sheet_and_hints(teacher):
    book = workbook(A=rows([["Unit 7"], ["apple"], ["peach"]]), Empty="", B=rows([["cat", "kitty"], ["dog"]]))
    first = granted(teacher.read(book))["listing"]
    assert (first["title"], first["sheets"], first["sheet"]) == ("Unit 7", ["A", "B"], "A")
    other = granted(teacher.read(book, sheet="B", hints="es"))["listing"]
    assert (other["title"], other["sheet"]) == (None, "B")
    assert [each["hint"] for each in other["words"]] == ["kitty", "perro"]
    assert "no sheet" in refused(teacher.read(book, sheet="C"))
