"""Which cards a trading lesson prints, and what it deals from once it has."""

import pytest

from swapfish.core.errors import BadInput
from tests.lessons.teaching import copies, reasons, words


def printed(teacher, listed, pupils=32, **game):
    teacher.keep_deck(listed)
    page = teacher.new(game={"deck": "mine", **game}, pupils=pupils)
    page.do("printed")
    return page


@pytest.mark.parametrize("count", [6, 12, 16])
def test_a_units_words_are_all_in_play_with_ten_cards_over(teacher, count):
    page = teacher.new(game={"words": words(count)})
    for pupils in range(14, 41):
        plan = page.edit(pupils=pupils)
        stacks = copies(plan["in_play"]).values()
        assert (len(stacks), sum(stacks) - 4 * pupils, plan["warnings"]) == (count, 10, [])
        assert max(stacks) - min(stacks) <= 1


def test_a_large_pack_or_a_long_list_picks_stacks_of_eight(teacher):
    for page in teacher.new("a", pupils=20), teacher.new("b", game={"words": words(2000)}, pupils=20):
        plan = page.plan
        assert list(copies(plan["box"]).values()) == [8] * 11
        assert len(plan["left_out"]) == len(plan["words"]) - 11


def test_copies_that_a_list_states_are_kept_unless_they_are_too_few(teacher):
    page = teacher.new(game={"words": [*words(2, 5), *words(10)[2:]]}, pupils=20)
    assert list(copies(page.plan["in_play"]).values()) == [5, 5] + [10] * 8
    assert list(copies(page.edit({"words": words(9, 4)})["in_play"]).values()) == [10] * 9


def test_the_printed_box_is_dealt_from_whatever_the_class(teacher):
    page = printed(teacher, words(12))
    box = copies(page.plan["box"])
    assert copies(page.edit(pupils=31)["in_play"]) == box
    for pupils in range(8, 35):
        plan = page.edit(pupils=pupils)
        assert copies(plan["box"]) == copies(plan["in_play"] + plan["taken_out"]) == box
        assert plan["cards"] == sum(copies(plan["in_play"]).values()) == 4 * pupils + plan["spare"]
        assert 0 <= plan["spare"] <= 16
    assert reasons(plan["warnings"]) == ["few-spare-cards"]


def test_a_class_too_large_for_the_box_is_offered_only_the_extra_cards(teacher):
    page = printed(teacher, words(12), pupils=24)
    box, plan = copies(page.plan["box"]), page.edit(pupils=35)
    assert "the box has 106 cards, enough for a class of 26 but not of 35" in plan["problem"]["message"]
    extra = copies(plan["changes"]["new_cards"])
    assert sum(extra.values()) == 150 - 106
    plan = page.do("printed", only_new=True)["plan"]
    assert (copies(plan["in_play"]), plan["changes"]) == ({word: box[word] + extra[word] for word in box}, None)
    assert copies(page.do("undo-print")["plan"]["box"]) == copies(page.do("undo-print")["plan"]["box"]) == box


def test_a_pack_grows_by_the_words_that_were_left_out(teacher):
    page = teacher.new(pupils=20)
    before = page.do("printed")["plan"]
    assert before["changes"] is None
    changes = page.edit(pupils=24)["changes"]
    assert (list(copies(changes["new_cards"]).values()), changes["added"]) == ([8, 8], [])
    assert copies(changes["new_cards"]).keys() <= copies(before["left_out"]).keys()


def test_changed_words_are_named_and_only_their_cards_are_printed(teacher):
    listed = words(12)
    page = printed(teacher, listed)
    box = page.plan["box"]
    listed[0] |= {"word": "retyped"}
    listed[1] |= {"hint": "ヒント"}
    listed[2] |= {"picture": "red-apple"}
    listed[3] |= {"spoken": "some w3"}
    teacher.keep_deck([*listed[:-1], {"word": "added", "spoken": "it"}])
    plan = page.plan
    assert (copies(plan["in_play"]), reasons(plan["warnings"])) == (copies(box), ["words-changed"])
    assert (plan["box"][1], plan["box"][3]["spoken"]) == (box[1], "some w3")
    assert {name: list(copies(each)) for name, each in plan["changes"].items()} == {
        "added": ["retyped", "added"],
        "changed": ["w1", "w2"],
        "removed": ["w0", "w11"],
        "new_cards": ["retyped", "w1", "w2", "added"],
    }
    plan = page.do("printed", only_new=True)["plan"]
    assert (list(copies(plan["in_play"])), plan["changes"], plan["warnings"]) == (list(copies(plan["words"])), None, [])


@pytest.mark.parametrize("seed", range(15))
def test_a_word_that_was_just_printed_is_not_the_one_taken_out(teacher, seed):
    page = printed(teacher, words(12), seed=seed)
    teacher.keep_deck(words(13))
    plan = page.do("printed", only_new=True)["plan"]
    assert (len(plan["taken_out"]), "w12" in copies(plan["in_play"])) == (1, True)


def test_a_schools_own_cards_are_a_box_too(teacher):
    page = teacher.new(game={"words": words(20)}, pupils=10)
    plan = page.do("box", cards=words(18, 4))["plan"]
    assert (len(plan["in_play"]), len(plan["taken_out"]), plan["changes"]) == (12, 6, None)
    assert not page.do("box", cards=None)["printed"]


def test_strips_keep_their_printed_values_for_a_smaller_class_and_in_every_round(teacher):
    page = printed(teacher, words(12), procedure="strips")
    strips, run = page.plan["strips"], page.start(pupils=29)
    assert (run["plan"]["strips"], run["plan"]["spare_hands"]) == (strips, 3)
    values = {word: 1 + strips["leftover"].count(word) for word in copies(words(12))}
    assert [each["cards"]["values"] for each in page.play("round", 1)["rounds"]] == [values] * 2
    with pytest.raises(BadInput, match="values are printed"):
        page.play("leftover", 1, word="w0", count=1)
    assert page.edit(pupils=33)["problem"]["reason"] == "other-strips"
    assert len(page.do("printed")["plan"]["strips"]["hands"]) == 33


def test_large_hands_suggest_the_studys_multipliers_and_hands_of_three_warn(teacher):
    page = teacher.new(game={"multipliers": [{"alike": 4, "factor": 9}]})
    assert page.plan["rules"]["multipliers"] == {"3": 2, "4": 9}
    assert page.edit({"hand": 5})["rules"]["multipliers"] == {"3": 2, "4": 3, "5": 4}
    plan = page.edit({"hand": 6})
    assert (plan["rules"]["multipliers"], plan["problem"]) == ({"3": 2, "4": 3, "5": 4, "6": 5}, None)
    assert reasons(page.edit({"hand": 3})["warnings"]) == ["hands-of-three"]


def test_go_fish_has_its_own_level_and_table_size_and_knows_its_printed_decks(teacher):
    level = {"players": [], "preset": "pairs-to-20"}
    page = teacher.new(kind="go-fish", game={"level": level, "cards": "standard"}, pupils=8, table_size=2)
    plan = page.plan
    assert (plan["rules"]["target"], plan["tables"], plan["sorting"]["tables"]) == (20, [2] * 4, [2] * 4)
    assert [face["name"] for face in plan["sorting"]["faces"] if face["keep"]] == ["7", "8", "9", "10", "J", "Q", "K"]
    assert plan["sorting"]["cards"] == 28
    page.do("printed")
    plan = page.edit({"cards": None}, pupils=12)
    assert (plan["sorting"]["box"], plan["new_decks"], reasons(plan["warnings"])) == ("printed", 2, ["too-few-decks"])
    assert reasons(page.edit({"level": level | {"preset": "uno"}})["warnings"]) == ["level-changed"]
