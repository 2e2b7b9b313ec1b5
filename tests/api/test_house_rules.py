from contextlib import closing

import pytest

from swapfish.api.call import Caller
from swapfish.api.routes import CALLS
from swapfish.core.errors import BadInput
from swapfish.saved.kinds import HOUSE_RULES
from swapfish.store.sqlite import SqliteStore

OURS = {"name": "Ours", "sums": "plus-minus", "target": 12, "deck": {"highest": 9, "copies": 4}, "max_set": 3}


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield store


@pytest.fixture
def ask(store):
    return lambda name, body, owner="us": CALLS[name].answer(body, Caller(owner, 0, store))


def test_rules_are_kept_replaced_and_forgotten_for_their_owner_alone(ask):
    other = OURS | {"name": "ばあば", "sums": "add", "max_set": None}
    ask("keep-house-rules", OURS)
    assert ask("keep-house-rules", other) == [other, OURS]
    assert ask("keep-house-rules", OURS | {"name": " Ours ", "target": 9}) == [OURS | {"target": 9}, other]
    assert ask("forget-house-rules", {"name": "ばあば"}, owner="them") == []
    assert ask("forget-house-rules", {"name": "Ours"}) == [other]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"name": " "}, "rules-name"),
        ({"name": "x" * 41}, "rules-name"),
        ({"name": "\ud800"}, "rules-name"),
        ({"sums": "times"}, "malformed"),
        ({"target": 101}, "out-of-range"),
        ({"max_set": 7}, "max-set"),
        ({"deck": {"highest": 9, "copies": 1}}, "deck-too-small"),
        ({"target": 100}, "no-set"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_and_replace_nothing(ask, changes, code):
    ask("keep-house-rules", OURS)
    with pytest.raises(BadInput) as refusal:
        ask("keep-house-rules", OURS | changes)
    assert (refusal.value.code, ask("house-rules", {})) == (code, [OURS])


def test_the_first_format_is_read_and_a_later_or_damaged_one_is_left_alone(ask, store):
    for name, document in {"Ours": {"format": 1, "rules": OURS}, "Later": {"format": 2}, "Torn": {"format": 1}}.items():
        store.documents.put("us", HOUSE_RULES, name, document, 0)
    assert ask("house-rules", {}) == [OURS]
    assert len(store.documents.all("us", HOUSE_RULES)) == 3
