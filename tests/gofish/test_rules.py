import pytest

from swapfish import End, Outcome
from swapfish.gofish import Ask, Asked, Drew, Laid, Lay, Skip, Skipped
from tests.core.refusals import bad_input, refused
from tests.gofish.tables import cards, shown, table

# The hands and the stock, a move, and then the hands, the stock and whose turn it is.
MOVES = {
    "a catch takes one card of several": ("3 9 | 6 6 14", "2", Ask(0, 1, 6), "3 6 9 | 6 14", "2", 0),
    "a catch that makes no set goes again": ("4 | 9 13", "2", Ask(0, 1, 9), "4 9 | 13", "2", 0),
    "a miss draws one and passes": ("4 | 9 | 13", "2 5", Ask(0, 2, 9), "2 4 | 9 | 13", "5", 1),
    "drawing the card asked for passes too": ("4 | 9", "2 5", Ask(0, 1, 2), "2 4 | 9", "5", 1),
    "a value outside the deck is a miss": ("4 | 9", "2 5", Ask(0, 1, 99), "2 4 | 9", "5", 1),
    "with no stock a miss only passes": ("7 | 4 | 4", "", Ask(0, 1, 7), "7 | 4 | 4", "", 1),
    "a player with no cards is passed over": ("9 | - | 6", "", Ask(0, 2, 9), "9 | - | 6", "", 2),
    "giving a last card draws two at once": ("9 | 6", "1 2 3", Ask(0, 1, 6), "6 9 | 1 2", "3", 0),
    "laying the last cards draws two": ("6 9 | 14", "1 2 3", Lay(0, [9, 6]), "1 2 | 14", "3", 0),
    "or the one that is left": ("6 9 | 14", "1", Lay(0, [9, 6]), "1 | 14", "", 0),
    "or none, and the turn moves on": ("6 9 | 14 | 1", "", Lay(0, [9, 6]), "- | 14 | 1", "", 1),
    "a set of any size is laid out of turn": ("14 | 1 2 3 4 5 9", "8", Lay(1, [3, 1, 5, 2, 4]), "14 | 9", "8", 0),
    "a skip passes without a draw": ("4 | 9", "2", Skip(0), "4 | 9", "2", 1),
    "the last draw can end the game": ("4 | 9", "3", Ask(0, 1, 2), "3 4 | 9", "", None),
    "so can the last refill": ("4 | 9", "3", Ask(0, 1, 9), "4 9 | 3", "", None),
    "so can the last set": ("6 9 | 14", "", Lay(0, [6, 9]), "- | 14", "", None),
}


@pytest.mark.parametrize(("hands", "stock", "move", "then", "left", "turn"), MOVES.values(), ids=MOVES)
def test_a_move(hands, stock, move, then, left, turn):
    game = table(hands, stock).after(move)
    assert (shown(game), game.stock, game.turn) == (then, cards(left), turn)


@pytest.mark.parametrize(
    ("hands", "move", "code"),
    [
        ("7 | 4 | 4", Ask(1, 0, 7), "not-your-turn"),
        ("7 | 4 | 4", Skip(1), "not-your-turn"),
        ("7 | 4 | 4", Ask(0, 0, 7), "ask-another"),
        ("7 | 4 | 4", Ask(0, 3, 4), "no-such-seat"),
        ("7 | 4 | 4", Ask(0, -1, 4), "no-such-seat"),
        ("7 | - | 8", Ask(0, 1, 8), "no-cards"),
        ("6 9 | 1", Ask(0, 1, 1), "lay-first"),
        ("1 | 6 9", Ask(0, 1, 6), "lay-first"),
        ("6 9 | 1", Skip(0), "lay-first"),
        ("6 9 | 1", Lay(1, [6, 9]), "not-held"),
        ("4 7 | 4", Lay(0, [7, 4, 4]), "not-held"),
        ("15 | 7 8", Lay(0, [15]), "too-few-cards"),
        ("0 6 9 | 1", Lay(0, [0, 6, 9]), "zero"),
        ("2 8 9 | 6", Lay(0, [9, 8, -2]), "only-adding"),
        ("7 9 | 6", Lay(0, [9, 7]), "wrong-sum"),
        ("7 | 4", End(), "game-over"),
    ],
)
def test_an_illegal_move(hands, move, code):
    with refused(code):
        table(hands).play(move)


def test_a_wrong_sum_is_written_out_with_its_figures():
    with refused("wrong-sum", r"9 \+ 5 = 14, not 15") as caught:
        table("5 6 9 | 1").play(Lay(0, [9, 5]))
    assert caught.value.details == {"total": 14, "target": 15}


def test_with_pairs_only_three_cards_are_no_set():
    game = table("4 4 7 | 8", max_set=2)
    assert game.must_lay == ()
    with refused("too-many-cards"):
        game.play(Lay(0, [7, 4, 4]))


def test_the_turn_goes_by_rising_seat_and_comes_round():
    game, turns = table("7 | 4 | 4"), []
    for _ in range(4):
        turns.append(game.turn)
        game = game.after(Ask(game.turn, (game.turn + 1) % 3, 1))
    assert turns == [0, 1, 2, 0]


def test_the_table_sees_asks_and_sets_but_not_the_cards_drawn():
    game, events = table("9 | 6", "1 2 3").play(Ask(0, 1, 6))
    assert events == (Asked(0, 1, 6, caught=True), Drew(1, 2))
    assert game.play(Lay(0, [9, 6]))[1] == (Laid(0, (9, 6)), Drew(0, 1))
    assert table("7 | 8").play(Skip(0))[1] == (Skipped(0),)


def test_who_holds_a_set_is_public_and_they_lay_in_any_order():
    game, first, second = table("6 9 1 | 14 | 7 8 2"), Lay(0, [6, 9]), Lay(2, [7, 8])
    assert game.view(None).must_lay == game.view(1).must_lay == (0, 2)
    assert game.after(first, second) == game.after(second, first)


def test_the_player_chooses_among_sets_that_overlap_and_automatic_laying_takes_the_most():
    game = table("9 6 7 4 4 2 | 14", "5")
    assert game.after(Lay(0, [9, 4, 2])).must_lay == ()
    assert game.automatic_lays(0) == (Lay(0, [9, 6]), Lay(0, [7, 4, 4]))


def test_automatic_laying_goes_on_through_a_refill_that_is_a_set():
    assert table("9 6 | 14", "7 8 1 2").automatic_lays(0) == (Lay(0, [9, 6]), Lay(0, [8, 7]))


def test_skipping_a_player_lays_their_sets_and_passes_the_turn_if_it_is_theirs():
    game = table("1 6 9 | 7 8 14", "5")
    assert game.skipping(0) == (Lay(0, [9, 6]), Skip(0))
    assert game.skipping(1) == (Lay(1, [8, 7]),)
    assert game.after(*game.skipping(0)).turn == 1


@pytest.mark.parametrize(
    ("game", "over"),
    [
        (table("7 | 4 | 4"), False),
        (table("7 | 4 | 4", max_set=2), True),
        (table("7 | 4 | 3"), True),
        (table("14 | 14", stock="14"), False),
        (table("15 | 0"), True),
        (table("- | -"), True),
    ],
    ids=repr,
)
def test_the_game_is_over_when_the_stock_is_gone_and_all_hands_together_hold_no_set(game, over):
    assert game.view(None).outcome.over is over


def test_the_rules_never_end_a_game_for_children_who_are_stuck():
    assert not table("7 | 8").after(*[Ask(0, 1, 1), Ask(1, 0, 1)] * 200).outcome.over


def test_ending_early_counts_only_the_sets_laid_and_ties_share_the_win():
    game = table("6 9 | 7 8 | 5 10", "1 1 1 1 1").after(Lay(0, [6, 9]), Lay(2, [5, 10]))
    assert game.outcome == Outcome(over=False, scores=(1, 0, 1), winners=())
    assert game.after(End()).outcome == Outcome(over=True, scores=(1, 0, 1), winners=(0, 2))


def test_an_empty_hand_cannot_sit_beside_a_stock():
    with bad_input("empty-hand", "seat 1"):
        table("7 | -", stock="8")
