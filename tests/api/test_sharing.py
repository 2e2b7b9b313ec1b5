"""Links to lessons, words, house rules and levels, and the site that links lead to."""

import json
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from string import ascii_letters, digits

import pytest

from swapfish.core.errors import BadInput
from swapfish.core.shapes import plain
from swapfish.saved.link_text import LONGEST_LINK, framed, from_text, to_text
from swapfish.saved.shared import read_shared
from swapfish.store.sqlite import SqliteStore
from tests.lessons.teaching import Page, Teacher, words
from tests.server.teaching import granted

RULES = {"name": "Ours", "sums": "add", "target": 12, "deck": {"highest": 9, "copies": 4}, "max_set": None}
LEVEL = {"kind": "level", "level": {"preset": "pairs-to-5", "players": []}, "help": {"ten_frames": True}}
PHOTO = {"word": "apple", "spoken": "an apple", "picture": "photo-" + "a" * 32}
FORMAT_1 = json.loads((Path(__file__).parents[1] / "store/saved/links-1.json").read_text(encoding="utf-8"))
TEXTS = [each["text"] for each in FORMAT_1]


@pytest.fixture
def pair(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield Teacher(store, "one"), Teacher(store, "other")


def link_to(shared, **options):
    return Teacher(None).ask("share", shared=shared, **options)


def refusal(text):
    with pytest.raises(BadInput) as refused:
        read_shared(text)
    return refused.value.code


def holds(whole, part):
    if isinstance(part, dict):
        return all(holds(whole[key], each) for key, each in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("link", FORMAT_1, ids=lambda link: link["holds"]["kind"])
def test_a_link_of_format_1_opens(link):
    assert holds(plain(read_shared(link["text"])), link["holds"])


def test_a_colleague_gets_one_copy_with_no_class_score_box_or_deck(pair):
    one, other = pair
    one.keep_deck([PHOTO, *words(19)])
    page = one.new(name="Unit <7>", game={"deck": "mine", "hand": 5}, minutes=7, teams=2)
    page.do("printed")
    page.start("secret-class")
    page.score(0, "987", "654")
    made = link_to({"kind": "lesson", "settings": page.view()["settings"]})
    assert made["photos"] == ["apple"]
    assert not any(word in json.dumps(from_text(made["text"])) for word in ("secret-class", "987", "mine", "photo-"))
    assert (other.ask("open-link", text=made["text"])["kept_as"], other.ask("lessons")) == (None, [])

    copy = Page(other, other.ask("open-link", text=made["text"], keep=True)["kept_as"])
    view = copy.view()
    assert (view["runs"], view["printed"]) == ([], False)
    assert holds(view["settings"], {"name": "Unit <7>", "minutes": 7, "game": {"hand": 5}})
    assert [each["picture"] for each in view["plan"]["words"]] == ["red-apple"] + [None] * 19
    copy.edit(name="My own")
    assert other.ask("open-link", text=made["text"], keep=True)["kept_as"] == copy.lesson
    assert [each["settings"]["name"] for each in other.ask("lessons")] == ["My own"]
    other.ask("lessons", delete=copy.lesson)
    other.ask("open-link", text=made["text"], keep=True)
    assert copy.view()["settings"]["name"] == "Unit <7>"


def test_photos_become_text_cards_if_that_is_chosen():
    made = link_to({"kind": "words", "name": "", "words": [PHOTO]}, photos="text")
    assert read_shared(made["text"]).words[0].picture is None


def test_house_rules_are_kept_once_and_replace_none_of_the_same_name(pair):
    _, other = pair
    other.ask("keep-house-rules", **RULES | {"target": 11})
    text = link_to({"kind": "house-rules", "rules": RULES})["text"]
    assert other.ask("open-link", text=text)["kept_as"] is None
    assert [other.ask("open-link", text=text, keep=True)["kept_as"] for _ in range(2)] == ["Ours (2)"] * 2
    assert {each["name"]: each["target"] for each in other.ask("house-rules")} == {"Ours": 11, "Ours (2)": 12}


def test_a_level_keeps_its_help_and_names_no_child_or_class():
    level = LEVEL["level"] | {"players": [{"animal": "fox", "name": "Mia"}], "group": "4-1", "together": True}
    opened = plain(read_shared(link_to(LEVEL | {"level": level})["text"]))
    assert holds(opened, LEVEL | {"level": LEVEL["level"] | {"group": None, "together": True}})


def test_too_many_words_are_refused_when_the_link_is_made():
    rng = Random(0)
    many = [{"word": (word := "".join(rng.choices(ascii_letters, k=12))), "spoken": word} for _ in range(900)]
    with pytest.raises(BadInput, match="8,000 characters"):
        link_to({"kind": "words", "name": "", "words": many})


def test_every_cut_is_called_a_cut():
    assert {refusal(TEXTS[0][:length]) for length in range(len(TEXTS[0]))} == {"link-cut"}


def test_no_slip_of_typing_opens_anything():
    rng, found = Random(0), Counter()
    for _ in range(1_000):
        text = rng.choice(TEXTS)
        at = rng.randrange(len(text) - 1)
        typed = rng.choice([*ascii_letters, *digits, "", "%20", "０", "<", text[at] * 2])  # noqa: RUF001
        if typed != text[at]:
            found[refusal(text[:at] + typed + text[at + 1 :])] += 1
    assert found.keys() == {"link-mistyped", "link-cut"}
    assert found["link-mistyped"] > 900


def test_a_full_stop_after_a_link_does_no_harm():
    assert read_shared(TEXTS[0] + ").") == read_shared(TEXTS[0])


def test_a_later_an_overlong_and_a_swelling_link_are_refused():
    assert refusal(framed(b"anything", version=2)) == "later-link"
    assert refusal(to_text({"kind": "a later kind"})) == "unusable-link"
    assert refusal("1" * (LONGEST_LINK + 1)) == "link-too-long"
    assert refusal(framed(zlib.compress(b" " * 5_000_000 + b"{}"))) == "link-mistyped"


def test_whatever_a_whole_link_holds_it_opens_or_is_refused(pair):
    def places(holder):
        for key, item in holder.items() if isinstance(holder, dict) else enumerate(holder):
            yield holder, key
            if isinstance(item, dict | list):
                yield from places(item)

    rng, (teacher, _), opened = Random(1), pair, Counter()
    odd = [
        None,
        True,
        0,
        -1,
        3,
        10**9,
        1.5,
        "",
        " ",
        "x" * 2_000,
        "<b>",
        "\0",
        "../x",
        "trading",
        "go-fish",
        [],
        [0],
        {},
    ]
    for _ in range(400):
        content = from_text(rng.choice(TEXTS))
        holder, key = rng.choice(list(places(content)))
        holder[key] = rng.choice(odd)
        try:
            link = teacher.ask("open-link", text=to_text(content), keep=True)
        except BadInput as refused:
            opened[refused.code] += 1
            continue
        opened[link["shared"]["kind"]] += 1
        if link["shared"]["kind"] == "lesson":
            assert Page(teacher, link["kept_as"]).view()["settings"] == link["shared"]["settings"]
            teacher.ask("lessons", delete=link["kept_as"])
    assert opened.keys() == {"unusable-link", "lesson", "words", "house-rules", "level"}


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" example.org/fish ", "https://example.org/fish/"),
        ("HTTP://Example.org:8080/fish/index.html?x#/lessons", "http://example.org:8080/fish/"),
        ("ｅｘａｍｐｌｅ．ｏｒｇ/さ", "https://example.org/%E3%81%95/"),  # noqa: RUF001
        ("http://school/", "http://school/"),
    ],
)
def test_a_sites_address_is_tidied_and_is_its_owners_alone(pair, typed, address):
    one, other = pair
    one.ask("site-address", address="old.example.org")
    assert one.ask("site-address", address=typed) == one.ask("site-address") == address
    assert other.ask("site-address") == one.ask("site-address", address="") == ""


@pytest.mark.parametrize(
    ("typed", "code"),
    [(each, "site-is-local") for each in ("localhost:8000", "http://127.0.0.1:8000/", "http://[::1]/")]
    + [
        (each, "site-address")
        for each in (
            "fish",
            "a b.org",
            "javascript:alert(1)",
            "ftp://example.org",
            "https://me:pw@example.org",
            "#",
            "a." * 150,
        )
    ],
)
def test_a_bad_address_is_refused_and_the_old_one_kept(pair, typed, code):
    one, _ = pair
    one.ask("site-address", address="example.org")
    with pytest.raises(BadInput) as refused:
        one.ask("site-address", address=typed)
    assert (refused.value.code, one.ask("site-address")) == (code, "https://example.org/")


@pytest.mark.parametrize("edition", ["site"])
def test_the_address_goes_with_an_export_and_a_link_opens_on_another_device(teacher, colleague):
    def ask(device, name, **body):
        return granted(device.post(f"api/calls/{name}", json=body))["result"]

    ask(teacher, "site-address", address="example.org")
    granted(colleague.post("api/saved", content=teacher.get("api/saved").content))
    assert ask(colleague, "site-address") == "https://example.org/"
    listed = [each | {"hint": str(Random(n).random())} for n, each in enumerate(words(100))]
    text = ask(teacher, "share", shared={"kind": "words", "name": "Unit 7", "words": listed})["text"]
    assert len(text) > 1_000
    assert holds(ask(colleague, "open-link", text=text)["shared"]["words"], listed)
