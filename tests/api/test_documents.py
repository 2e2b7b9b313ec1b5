"""Writes that name the revision that they change."""

import pytest

from tests.server.teaching import deck, granted, refused, words


class Page:
    """Has a document open."""

    def __init__(self, device, kind="deck", name="mine"):
        self.device, self.which = device, {"kind": kind, "name": name}
        self.base = granted(device.post("api/calls/document", json=self.which))["result"]

    def send(self, choices=(), **changes):
        body = {"content": self.base["content"] | changes, "base": self.base, "choices": choices}
        return self.device.post("api/calls/save-document", json=self.which | body)

    def save(self, choices=(), **changes):
        return granted(self.send(choices, **changes))["result"]


@pytest.fixture
def pages(teacher):
    granted(teacher.save(deck()))
    return Page(teacher), Page(teacher)


def test_words_added_in_one_tab_outlast_a_renaming_in_another(teacher, pages):
    assert pages[0].save(words=words(15))["result"] == "saved"
    written = pages[1].save(name="Fruit")
    assert (written["result"], written["now"]) == ("merged", Page(teacher).base)
    assert teacher.decks == [deck("Fruit", count=15)]


def test_a_clash_stays_open_until_it_is_settled_while_the_other_edits_are_saved(teacher, pages):
    pages[0].save(name="Fruit", words=words(14))
    page = pages[1]
    for hint in "one", "one more":
        written = page.save(name="Food", words=words(hint=hint))
        (clash,), page.base = written["clashes"], written["base"]
        assert (clash["path"], clash["mine"], clash["theirs"]) == (["name"], "Food", "Fruit")
        assert teacher.decks == [deck("Fruit", count=14, hint=hint)]
    page.save([{"clash": clash["id"], "side": "mine"}], name="Food")
    assert teacher.decks == [deck("Food", count=14, hint="one more")]


@pytest.mark.parametrize(
    ("theirs", "mine"),
    [
        (words()[1:], words(hint="mine")),
        (words(hint="theirs"), words()[1:]),
        (words(word="theirs"), words(word="mine")),
        ([*words(), *words(1, word="new", hint="theirs")], [*words(), *words(1, word="new", hint="mine")]),
    ],
    ids=["removed there", "removed here", "retyped", "added"],
)
def test_saving_around_a_clash_settles_nothing(teacher, pages, theirs, mine):
    pages[0].save(words=theirs)
    first = pages[1].save(name="Food", words=mine)
    pages[1].base = first["base"]
    assert pages[1].save(words=mine)["clashes"] == first["clashes"]
    assert teacher.decks == [deck("Food") | {"words": theirs}]


def test_a_stale_write_does_not_revive_but_one_with_no_revision_does(teacher, pages, store):
    granted(teacher.delete("api/decks/mine"))
    assert (pages[0].save(name="Fruit")["result"], teacher.decks) == ("deleted", [])
    assert "word 0" not in "".join(store._database.iterdump())
    granted(teacher.save(deck()))
    assert teacher.decks == [deck()]


def test_a_writer_who_is_ahead_of_a_restored_backup_loses_nothing(teacher, pages):
    pages[0].base = {"revision": "0" * 16, "content": pages[0].base["content"] | {"words": words(14)}}
    pages[0].save(words=words(15))
    assert teacher.decks == [deck(count=15)]


def test_names_typed_in_two_tabs_are_both_kept(teacher):
    def members(*labels):
        return [{"animal": a, "label": b, "hidden": False} for a, b in zip(("cat", "dog"), labels, strict=True)]

    granted(teacher.post("api/calls/keep-group", json={"id": "a", "name": "1A", "members": members("", "")}))
    one, other = Page(teacher, "group", "a"), Page(teacher, "group", "a")
    one.save(members=members("Ann", ""))
    assert other.save(members=members("", "Ben"))["now"]["content"]["members"] == members("Ann", "Ben")


def test_a_write_is_checked_and_reaches_only_its_owner(teacher, colleague, pages):
    assert Page(colleague).base == {"revision": "", "content": None}
    assert "word 1" in refused(pages[0].send(words=words(word="word 1")))
    assert refused(pages[0].send(words=words(picture="photo-" + "0" * 32))).startswith("picture")
    assert "no kind" in refused(teacher.post("api/calls/document", json={"kind": "secret", "name": ""}))
    assert teacher.decks == [deck()]
