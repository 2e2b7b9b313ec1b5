import pytest

from swapfish import End
from swapfish.trading import Answer, Confirm, Leave, Line, Meet, Met, Parted, Swap, Swapped, Want
from tests.core.refusals import refused
from tests.trading.classes import asking, class_with, shown

APART = class_with("egg egg jam pie | egg jam pie pie | egg ham jam jam")
TALKING = APART.after(Meet(0, 1))
PROMISES = (*asking(0, "egg"), *asking(1, "pie"))
AGREED = TALKING.after(*PROMISES)


def test_the_cards_move_only_when_both_have_confirmed():
    assert AGREED.after(Confirm(1), Confirm(1)).hands == APART.hands
    game, events = AGREED.after(Confirm(1)).play(Confirm(0))
    assert shown(game) == "egg egg egg jam | jam pie pie pie | egg ham jam jam"
    assert (events, game.conversations) == ((Swapped(0, 1, 1),), ())


def test_asking_for_more_undoes_a_confirmation():
    game = AGREED.after(Confirm(0), *asking(1, "egg"), *asking(0, "jam"), Confirm(1))
    assert game.hands == APART.hands
    assert game.after(Confirm(0)) == APART.after(Swap(0, 1, ["pie", "egg"], ["egg", "jam"]))


@pytest.mark.parametrize(
    ("said", "next_to_ask"),
    [
        ((), (0,)),
        ((Want(0, "egg"),), ()),
        (asking(0, "egg"), (1,)),
        (asking(0, "egg", "no-thanks"), (1,)),
        (asking(0, "ham", "dont-have"), (1,)),
        ((*asking(0, "egg"), *asking(1, "egg", "no-thanks")), (1,)),
        (PROMISES, (0, 1)),
    ],
)
def test_they_take_turns_but_whoever_is_owed_a_card_asks_on(said, next_to_ask):
    assert TALKING.after(*said).conversation(0).may_want == next_to_ask


@pytest.mark.parametrize(
    ("said", "move", "code"),
    [
        ((Want(0, "ham"),), Answer(1, "ok"), "cannot-give"),
        ((*PROMISES, Want(0, "egg")), Answer(1, "ok"), "cannot-give"),
        ((Want(0, "egg"),), Answer(1, "dont-have"), "does-have"),
        ((Want(0, "egg"),), Answer(1, "maybe"), "no-such-reply"),
        ((Want(0, "egg"),), Answer(0, "ok"), "nothing-asked"),
        ((), Answer(1, "ok"), "nothing-asked"),
        ((), Want(1, "egg"), "not-your-turn"),
        ((), Want(0, "fig"), "no-such-word"),
        ((), Confirm(0), "nothing-agreed"),
        (asking(0, "egg"), Confirm(0), "nothing-agreed"),
        ((*PROMISES, Want(0, "jam")), Confirm(1), "nothing-agreed"),
        ((), Want(2, "egg"), "not-talking"),
        ((), Meet(2, 1), "busy"),
        ((), Swap(2, 0, "ham", "egg"), "busy"),
        ((), Meet(2, 2), "trade-with-another"),
    ],
)
def test_what_cannot_be_said(said, move, code):
    game = TALKING.after(*said)
    with refused(code):
        game.play(move)


@pytest.mark.parametrize("word", ["egg", "ham"])
def test_no_thanks_is_allowed_with_or_without_the_card(word):
    assert TALKING.after(*asking(0, word, "no-thanks")).conversation(0).lines[-1] == Line(1, "no-thanks", word)


@pytest.mark.parametrize("seat", [0, 1])
def test_either_may_walk_away_and_the_promises_lapse(seat):
    assert AGREED.after(Confirm(0)).play(Leave(seat)) == (APART, (Parted(seat, 1 - seat),))


def test_a_conversation_lapses_at_the_bell():
    assert AGREED.after(Confirm(0), End()) == APART.after(End())


def test_others_see_who_talks_but_not_what_is_said():
    assert APART.play(Meet(0, 1))[1] == (Met(0, 1),)
    assert TALKING.play(Want(0, "egg"))[1] == ()
    assert AGREED.view(2) == TALKING.view(2)
    assert AGREED.view(2).partners == (1, 0, None)
