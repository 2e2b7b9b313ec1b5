import pytest

from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.lobby import tidy_code
from swapfish.rooms.room import NoRoom
from tests.rooms.classroom.school import School, Screen, fishing, market
from tests.rooms.playing import KEY, Device, go_fish, opened


def test_sixty_pupils_each_get_an_animal_and_a_hand_and_the_next_is_told_why_not():
    school = School(market(), 60)
    assert school.device().send("enter", animal=list(ANIMALS)[-1]) == "class-full"
    school.open_market()
    assert len({row["player"]["animal"] for row in school.teacher.view["pupils"]}) == 60
    assert {len(pupil.screen["market"]["hand"]) for pupil in school.pupils} == {4}
    assert len({tuple(pupil.screen["badge"]) for pupil in school.pupils}) == 60


def test_of_two_taps_on_one_animal_the_second_is_told_and_a_double_tap_counts_once():
    school = School(fishing())
    first, second = school.device(), school.device()
    sent = [each.send("enter", animal="fox") for each in (first, second, first)]
    assert (sent, len(school.teacher.view["pupils"])) == ([None, "animal-taken", None], 1)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Ann \n Lee ", "Ann Lee"), ("<b>=1+1", "<b>=1+1"), ("a\u202eb\x00\ud800", "ab"), ("👩\u200d🚀", "👩\u200d🚀")],
)
def test_a_name_stays_as_typed_but_for_what_cannot_be_shown(typed, kept):
    school = School(fishing())
    school.device().does("enter", animal="fox", name=typed)
    assert school.row(1)["player"]["name"] == kept


def test_a_long_name_is_refused_and_a_pupil_renames_only_themselves_and_only_before_playing():
    school = School(fishing(), 2)
    first, second = school.pupils
    assert first.send("rename", pupil=1, name="x" * 21) == "long-name"
    assert second.send("rename", pupil=1, name="Silly") == second.send("step-out", pupil=1) == "teachers-only"
    first.does("rename", pupil=1, name="Ann")
    school.teacher.does("deal")
    assert first.send("rename", pupil=1, name="Rude") == "teachers-only"
    school.teacher.does("rename", pupil=1, name="Anna")
    assert "Anna" in [player["name"] for player in second.view["game"]["seats"]]


def test_stepping_out_frees_the_animal():
    school = School(fishing(), 1)
    school.pupils[0].does("step-out", pupil=1)
    school.device().does("enter", animal="fox")
    assert school.tables == [[2]]


def test_a_locked_room_takes_no_newcomer_but_lets_a_seat_move():
    school = School(market(), 2)
    school.teacher.does("lock", on=True)
    spare = school.device()
    assert spare.send("enter", animal="owl") == "locked"
    school.attend(1, "release")
    spare.does("enter", animal="fox")


def test_a_saved_classes_animals_come_first_and_no_bot_takes_one():
    last = list(ANIMALS)[-2:]
    school = School(market(traders=6) | {"animals": last}, 1)
    school.teacher.does("deal")
    door = school.device().view["desk"]["door"]
    assert (door["animals"][:2], door["familiar"]) == (last, 2)
    assert not {player["animal"] for player in school.pupils[0].view["game"]["seats"]} & set(door["animals"])


def test_a_trader_needs_a_device_of_their_own():
    school = School(market(), 1)
    assert school.pupils[0].send("enter", animal="owl") == "device-full"


def test_codes_take_full_width_letters_spaces_and_either_case():
    assert tidy_code(" \uff43d\uff26\u3000\uff12-3 4") == "CDF234"


def test_a_code_lets_nobody_into_a_room_on_one_device_or_into_a_console():
    device, school = Device(go_fish()), School(fishing(), 1)
    school_at_home = School(fishing(), store=device.store, seed=1)
    school_at_home.code = device.code
    strangers = [
        school_at_home.device(),
        Screen(school, KEY, "player"),
        Screen(school, school.pupils[0].key, "teacher"),
        Screen(school, school.pupils[0].key, "projector"),
    ]
    for stranger in strangers:
        with pytest.raises(NoRoom):
            stranger.view  # noqa: B018


def test_rules_that_cannot_be_dealt_are_refused_before_the_class_comes():
    school = School(fishing())
    tiny = fishing(table_size=5)
    tiny["game"] |= {"deck": {"highest": 9, "copies": 2}}
    assert opened(school.lobby, tiny, KEY, 0)["refusal"]["code"] == "deck-too-small"
    assert school.teacher.send("configure", setup=tiny) == "deck-too-small"
