"""The facts that a game's journal shows a child to have found or missed."""

from swapfish.games.gofish.attempts import Attempt
from swapfish.games.registry import GAMES
from swapfish.progress.played import Cursor, Reading
from tests.rooms.dealt_hands import hint, seated_at


def tried(device):
    (game,) = Reading(GAMES, "", device.journal[:2], Cursor(), device.journal).evidence()
    return [Attempt(*step) for step in game.steps if step[3] != "seated"]


def worked(device):
    animals = [player.animal for player in device.room.state.table.seats]
    counted = [each for each in tried(device) if each.result not in ("odd", "repeated")]
    return [(animals.index(each.animal), each.kind, tuple(each.fact), each.result) for each in counted]


def test_a_scripted_game_gives_exactly_its_facts():
    device = seated_at([[1, 2, 3, 4, 7], [6, 8, 8, 9, 9, 5]], [1, 5], bots=[None], open_hands=True)

    def ask(value, *aim, seat=0):
        return device.send("ask", seat=seat, whom=1 - seat, value=value, aim=list(aim))

    def lay(*terms, seat=0):
        return device.send("lay", seat=seat, terms=list(terms))

    assert [lay(7, 2), lay(7, 2)] == ["wrong-sum", "wrong-sum"]
    device.wait(1)
    assert [lay(3, 7), ask(6, 4), lay(4, 6)] == [None, None, None]
    assert ask(9, 2) == "wrong-sum"
    hint(device, 2)
    assert [ask(8, 2), lay(2, 8)] == [None, None]
    assert [ask(5), ask(9), lay(9, 1)] == [None, None, None]
    assert [ask(8, 5), ask(8), ask(7)] == ["wrong-sum", None, None]
    assert ask(1, seat=1) is None

    assert worked(device) == [
        (0, "lay", (7, 3), "missed"),  # the same mistake twice is one miss
        (0, "lay", (7, 3), "hinted"),  # and earned a hint
        (0, "ask", (6, 4), "unaided"),
        (0, "lay", (6, 4), "unaided"),
        (0, "ask", (8, 2), "missed"),
        (0, "ask", (8, 2), "hinted"),
        (0, "lay", (8, 2), "hinted"),
        (0, "ask", (9, 1), "unaided"),  # the 5 before it was an odd ask, and no error
        (0, "lay", (9, 1), "unaided"),
        (0, "ask", (5, 5), "missed"),  # asking for the 8 anyway, and for the 7, adds nothing
        (1, "ask", (9, 1), "unaided"),
    ]
    kept = [(each.tried, each.aim, each.hand, each.hint, each.refusal, each.result) for each in tried(device)]
    assert kept[1] == ([7, 2], [], [1, 2, 3, 4, 7], [], "wrong-sum", "repeated")
    assert kept[6] == ([8], [2], [1, 2], [2, 2, 8], "", "hinted")
    assert kept[8] == ([5], [], [1], [], "", "odd")


def test_what_bots_and_automatic_laying_do_is_nobodys_success():
    device = seated_at([[3, 7], [4, 6]], auto_lay=True)
    device.play()
    assert (device.screen["table"]["sets"], worked(device)) == ([[[7, 3]], [[6, 4]]], [(0, "lay", (7, 3), "automatic")])


def test_a_right_sum_of_too_many_cards_is_no_miss():
    device = seated_at([[2, 3, 5, 7], [1]], [9])
    assert device.send("lay", seat=0, terms=[2, 3, 5]) == "too-many-cards"
    assert worked(device) == []


def test_facts_keep_their_signs_and_two_digit_numbers():
    device = seated_at([[4, 7, 8, 5, 1], [2]], [2], preset="two-digit")
    assert device.send("lay", seat=0, terms=[47, 8, 5]) == "wrong-sum"
    assert device.send("lay", seat=0, terms=[8, -5, 47]) is None
    assert worked(device) == [(0, "lay", (47, 8, -5), "missed"), (0, "lay", (47, 8, -5), "corrected")]


def test_an_aim_is_judged_with_the_sign_that_the_child_chose():
    device = seated_at([[8, 9], [2, 7]], [3], preset="plus-minus-10")

    def ask(value, aim, sign):
        return device.send("ask", seat=0, whom=1, value=value, aim=aim, sign=sign)

    assert [ask(2, [8], "minus"), ask(7, [9, 8], "plus"), ask(7, [9, 8], "minus")] == ["wrong-sum", "wrong-sum", None]
    assert worked(device)[:2] == [(0, "ask", (8, 2), "missed"), (0, "ask", (9, 8, -7), "missed")]
    assert device.reopened().screen == device.screen
