from swapfish.core.shapes import plain, read
from swapfish.words.planner import Lesson, plan
from tests.server.teaching import granted, lesson, refused, words


def test_a_plan_is_the_planners_deal(teacher):
    asked = {"words": words(30), "students": 35, "seed": 7, "multipliers": [{"alike": 4, "factor": 5}]}
    view = granted(teacher.post("api/plans", json=asked))["plan"]
    assert view["hands"] == plain(plan(read(Lesson, asked, "lesson")).game.hands)
    assert sum(each["word"]["copies"] - each["leftover"] for each in view["words"]) == 35 * 4
    assert all(each["value"] == 1 + each["leftover"] for each in view["words"])
    assert len(view["words"]) + len(view["left_out"]) == 30
    assert view["multipliers"] == [{"alike": 3, "factor": 2}, {"alike": 4, "factor": 5}]
    assert "add " in refused(teacher.post("api/plans", json=asked | {"words": words(3)}))


def test_a_refused_plan_says_how_many_copies_would_do(teacher):
    asked = {"words": words(10), "students": 35, "seed": 7}
    answer = teacher.post("api/plans", json=asked).json()
    assert (answer["refusal"]["code"], answer["enough_copies"]) == ("too-few-cards", 15)
    assert granted(teacher.post("api/plans", json=asked | {"copies": None}))["plan"]["copies"] == 15


def test_a_kit_that_cannot_be_made_says_why(teacher):
    assert "add " in refused(teacher.post("api/kits/trading", json={"lesson": lesson() | {"students": 40}}))
    assert "bridge" in refused(teacher.post("api/kits/go-fish", json={"preset": "bridge"}))
