"""Slips at the Python prompt are named where they are made."""

import pytest

from swapfish import BadInput, End, gofish, records, trading

POND = gofish.deal(seed=1)
WORDS = ["egg", "ham", "jam", "pie", "tea"]
MARKET = trading.deal(WORDS, 6, seed=1)
TO_15 = gofish.Rules(15)

SLIPS = {
    "there is no preset 3": lambda: gofish.deal(3),
    "there is no preset .1, 2.": lambda: gofish.deal([1, 2]),
    "players must be a whole number, not '3'": lambda: gofish.deal(players="3"),
    "target must be a whole number from 2 to 1,000, not 10.5": lambda: gofish.deal(target=10.5),
    "max_set must be a whole number of cards, 2 or more, not '2'": lambda: gofish.deal(max_set="2"),
    "the deck must be a list, not 52": lambda: gofish.deal(deck=52),
    "a card must be a whole number, 0 or more, not 'A'": lambda: gofish.deal(deck=["A"]),
    "seed must be": lambda: gofish.deal(seed=[1]),
    "rules must be gofish.Rules, such as Rules.15., not 15": lambda: gofish.Game.from_hands(15, [[1], [2]]),
    "each hand must be a list, not 9": lambda: gofish.Game.from_hands(TO_15, [9, 3]),
    "the value asked for must be a whole number, not '6'": lambda: gofish.Ask(0, 1, "6"),
    "the terms must be a list, not 9": lambda: gofish.Lay(0, 9),
    "each of the terms must be a whole number, not 6.0": lambda: gofish.Lay(0, [9, 6.0]),
    "a seat must be a whole number, not 'Otter'": lambda: POND.play(gofish.Ask(0, "Otter", 6)),
    "a seat must be a whole number, not True": lambda: POND.view(True),
    "the cards must be a list, not '9 6'": lambda: gofish.find_set("9 6", TO_15),
    "rules must be gofish.Rules": lambda: gofish.best_sets([9, 6], 15),
    "bots must be a list, not 'sharp'": lambda: gofish.play_out(POND, "sharp"),
    "there is no Go Fish bot None": lambda: gofish.play_out(POND, ["sharp", None]),
    "2 seats need as many bots, not 1": lambda: gofish.play_out(POND, ["sharp"]),
    "a bot's answer must be a pair": lambda: gofish.play_out(POND, [lambda *_: 6] * 2),
    "the game must be a gofish.Game": lambda: gofish.play_out(MARKET, ["sharp"] * 6),
    "give a list of words": lambda: trading.deal("food", 6),
    "words must be a list, not 30": lambda: trading.deal(30, 6),
    "students must be a whole number, not 6.0": lambda: trading.deal(WORDS, 6.0),
    "hand must be a whole number, not '4'": lambda: trading.deal(WORDS, 6, hand="4"),
    "whole number of copies": lambda: trading.deal(WORDS, 6, copies="8"),
    "multipliers must be a mapping": lambda: trading.deal(WORDS, 6, multipliers=[2, 4]),
    "teams must be a whole number, not True": lambda: trading.deal(WORDS, 6, teams=True),
    "a team's seats must be a list, not 0": lambda: trading.deal(WORDS, 6, teams=[0, 1]),
    "each hand must be a list, not 'egg'": lambda: trading.Game.from_hands(trading.Rules(), WORDS),
    "rules must be trading.Rules": lambda: trading.Game.from_hands(TO_15, [WORDS]),
    "a card must be a word, not 3": lambda: trading.Swap(0, 1, [3], ["egg"]),
    "what is wanted must be a word": lambda: trading.Want(0, ["egg"]),
    "a team must be a whole number, not 'red'": lambda: trading.Join(WORDS, "red"),
    "'fig' has no value": lambda: trading.tally(["fig"], MARKET.values, MARKET.rules),
    "the game must be a trading.Game": lambda: trading.late_hand(POND),
    "a hand must be a list, not 'egg'": lambda: trading.mend_hand("egg", WORDS),
    "the deal must be a gofish.Game or a trading.Game": lambda: records.Record({"format": 1}),
    "moves must be a list": lambda: records.Record(POND, End()),
    "each move must be a trading move": lambda: records.Record(MARKET, [gofish.Skip(0)]),
    "the path must be": lambda: list(records.read(None)),
}


@pytest.mark.parametrize("cause", SLIPS)
def test_a_slip_is_named(cause):
    with pytest.raises(BadInput, match=cause):
        SLIPS[cause]()


@pytest.mark.parametrize(("game", "move"), [(POND, trading.Leave(0)), (MARKET, gofish.Skip(0)), (POND, End)])
def test_only_a_move_of_the_same_game_can_be_played(game, move):
    with pytest.raises(TypeError, match=r"is not a .* move"):
        game.play(move)
