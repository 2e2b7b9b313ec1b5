"""What a table shares and what is each device's own add up to the views that a request gets."""

from random import Random

import pytest

from swapfish.api import differences
from swapfish.core.shapes import plain
from swapfish.rooms.lobby import device_of
from swapfish.rooms.room import Viewer
from tests.rooms.classroom.school import School, fishing
from tests.rooms.classroom.test_any_order import come_in, lead, play
from tests.rooms.playing import next_command
from tests.server.browsing import patch


def viewer_of(pupil):
    return Viewer(device_of(pupil.key), "pupil")


@pytest.mark.parametrize("seed", range(3))
def test_a_device_that_misses_some_moves_still_adds_up_to_its_view(seed):
    rng, told = Random(seed), {}
    school = School(fishing("pairs-to-10", table_size=3), 5, seed=seed)
    school.teacher.does("deal")
    for step in rng.choices([lead, come_in, play], [2, 1, 8], k=40):
        step(school, rng)
        for viewer in map(viewer_of, rng.sample(school.pupils, 4)):
            parts = school.room.parts(viewer)
            before, view = told.get(viewer, (parts, plain(parts.whole)))
            patch(view, plain(differences.changes_between(before, parts)))
            assert view == plain(school.room.update(viewer).view)
            told[viewer] = parts, view


def test_a_move_is_compared_once_for_its_table_and_no_hand_is_in_the_common_part(monkeypatch):
    school, compared, compare = School(fishing(), 4), [], differences.differences
    monkeypatch.setattr(differences, "differences", lambda *views: compared.append(views) or compare(*views))
    school.teacher.does("deal")
    viewers = list(map(viewer_of, school.pupils))
    before = list(map(school.room.parts, viewers))
    pupil, command = next((p, c) for p in school.pupils if (c := next_command(p.view["game"], school.rng)))
    pupil.does(**command)
    after = list(map(school.room.parts, viewers))
    assert all(map(differences.changes_between, before, after))
    assert len(compared) == 1
    assert (after[0].common.view.game.screen.table.hand, after[0].common.view.game.screen.hands) == ((), None)
