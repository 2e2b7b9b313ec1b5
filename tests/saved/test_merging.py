"""The three-way merge."""

from random import Random

import pytest

from swapfish.saved.merging import UNKNOWN, Keyed, merge

LISTS = {"words": Keyed("word", retyped=True)}


def deck(text, name="Unit"):
    """A word's hint follows a colon."""
    parts = (each.partition(":") for each in text.split())
    return {"name": name, "words": [{"word": word, "hint": hint or None} for word, _, hint in parts]}


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("a b", "a b c", "a b d e", "a b d e c"),
        ("a b c", "a c", "a b c:x", "a c:x"),
        ("a cat c", "a dog c", "a cat:x c d", "a dog:x c d"),
        ("a aple", "a apple", "a aple:x b", "a apple:x b"),
        ("a cat:pet", "a dog:pet e", "a cat:mine", "a dog:mine e"),
        ("a b c", "c b a", "a b:x c d", "c b:x a d"),
        ("a", "a b", "a b:x", "a b:x"),
        ("a b c", "a z c", "a b c z:x", "a z:x c"),
        ("a b", "a", "a c", "a c"),
    ],
)
def test_changes_that_do_not_clash_are_merged(base, mine, theirs, merged):
    assert merge(deck(base), deck(mine, "Renamed"), deck(theirs), LISTS) == (deck(merged, "Renamed"), ())


@pytest.mark.parametrize(
    ("mine", "theirs", "path"),
    [
        ("a:x cat", "a:y cat", ("words", "a", "hint")),
        ("x cat", "y cat", ("words", "x", "word")),
        ("cat", "a:y cat", ("words", "a")),
        ("a:x cat", "cat", ("words", "a")),
    ],
)
def test_a_clash_is_reported_and_either_side_can_be_chosen(mine, theirs, path):
    three = deck("a cat"), deck(mine), deck(theirs)
    _, (clash,) = merge(*three, LISTS)
    assert clash.path == path
    assert merge(*three, LISTS, {clash.id: "mine"}) == (deck(mine), ())
    assert merge(*three, LISTS, {clash.id: "theirs"}) == (deck(theirs), ())


def test_a_choice_does_not_settle_a_value_that_came_after_it():
    _, (shown,) = merge(deck("a"), deck("a:x"), deck("a:y"), LISTS)
    _, (clash,) = merge(deck("a"), deck("a:x"), deck("a:z"), LISTS, {shown.id: "mine"})
    assert (clash.mine, clash.theirs) == ("x", "z")


def test_a_new_last_word_does_not_take_the_hint_of_a_removed_one():
    _, (clash,) = merge(deck("a cat"), deck("a dog"), deck("a cat:neko"), LISTS)
    assert (clash.mine, clash.theirs) == (None, {"word": "cat", "hint": "neko"})


def test_with_no_base_whatever_either_has_is_kept():
    assert merge(UNKNOWN, deck("a:x b"), deck("a c"), LISTS) == (deck("a:x c b"), ())


def edited(base, random, side):
    """Each new text begins with the side's name, and is like no other."""

    def text():
        return f"{side}{random.getrandbits(64):x}"

    words = [dict(each) for each in base["words"]]
    for _ in range(random.randrange(6)):
        action = random.choice(["add", "remove", "word", "hint", "move"]) if words else "add"
        if action == "add":
            words.append({"word": text(), "hint": None})
        elif action in ("remove", "move"):
            word = words.pop(random.randrange(len(words)))
            if action == "move":
                words.insert(random.randint(0, len(words)), word)
        else:
            random.choice(words)[action] = text()
    return {"name": text() if random.random() < 0.3 else base["name"], "words": words}


def texts(value):
    if isinstance(value, dict | list):
        return {text for each in (value.values() if isinstance(value, dict) else value) for text in texts(each)}
    return {value} - {None}


def test_merging_loses_no_edit_of_either_side():
    base = deck("ant:1 bee cow:3 dog eel:5 fox")
    for seed in range(2000):
        random = Random(seed)
        mine, theirs = edited(base, random, "mine"), edited(base, random, "theirs")
        merged, clashes = merge(base, mine, theirs, LISTS)
        shown = texts([[clash.mine, clash.theirs] for clash in clashes])
        typed = (texts(mine) | texts(theirs)) - texts(base)
        dropped = texts(base) - (texts(mine) & texts(theirs))
        assert typed <= texts(merged) | shown, seed
        # A word that was both moved and retyped counts as new, so its hint may outlast the other side's removal.
        assert not {text for text in dropped if text.isalpha()} & texts(merged) - shown, seed
        assert texts(base) - dropped <= texts(merged) | shown, seed
        # A save that is sent twice adds and drops nothing unasked.
        again, asked = merge(base, mine, merged, LISTS)
        assert clashes or asked or texts(again) == texts(merged), seed
