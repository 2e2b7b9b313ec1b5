"""A setup may leave the copies of each word to Python."""

from dataclasses import replace

import pytest

from swapfish.core.shapes import plain
from swapfish.words.packs import pack
from tests.rooms.classroom.school import School, market
from tests.rooms.playing import Device, trading


def words(count, copies=None):
    return plain([replace(each, copies=copies) for each in pack("food")[:count]])


@pytest.mark.parametrize(
    ("deck", "copies", "stacks"),
    [(words(12), 8, {None}), (words(4), 14, {None}), (words(12, 6), 8, {6}), (words(12, 2), 8, {None})],
)
def test_the_stored_setup_has_enough_for_twelve_players(deck, copies, stacks):
    stored = Device(trading(11, words=deck, copies=None)).journal[0]["fact"]["setup"]
    assert (stored["copies"], {each["copies"] for each in stored["words"]}) == (copies, stacks)


def test_a_class_is_shown_a_number():
    assert School(market(copies=None)).teacher.view["setup"]["game"]["copies"] == 8
