from swapfish.lessons.clock import Clock
from swapfish.lessons.lesson import Round, TeamTotal
from swapfish.lessons.standings import standings


def round_of(pupils, *totals):
    return Round(Clock(60_000), tuple(TeamTotal(pupils, total) for total in totals))


def test_another_number_of_teams_starts_level():
    rounds = [round_of(3, 90, 10), round_of(2, 10, 20, 30), round_of(2, 1, 2, 3), round_of(2, None, None, None)]
    assert [(each.totals, each.total, each.hands, each.place) for each in standings(rounds)] == [
        ((None, 10, 1, None), 11, 4, 3),
        ((None, 20, 2, None), 22, 4, 2),
        ((None, 30, 3, None), 33, 4, 1),
    ]


def test_a_blank_is_missing_only_from_a_round_that_counts():
    rounds = [round_of(3, None, 10), round_of(2, None, 0, 30), round_of(2, 1, 2, None), round_of(2, None, None, None)]
    assert [each.missing for each in standings(rounds)] == [(1,), (), (2,)]
