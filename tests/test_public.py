"""The public names and signatures. A change to `SURFACE` is a change that users will notice."""

import inspect

import swapfish
from swapfish import gofish, records, trading

SURFACE = """
swapfish.BadInput(code, message='', /, **details)
swapfish.BadInput.of(problem)
swapfish.End()
swapfish.Outcome(over, scores, winners)
swapfish.Refused(code, message='', /, **details)
swapfish.Refused.of(problem)
swapfish.__version__
gofish.BOTS
gofish.PRESETS
gofish.Ask(seat, whom, value)
gofish.Asked(seat, whom, value, caught, kind='asked')
gofish.Bot
gofish.Drew(seat, count, kind='drew')
gofish.Event
gofish.Game(rules, hands, stock, sets, turn, must_lay)
gofish.Game.after(*moves)
gofish.Game.automatic_lays(seat)
gofish.Game.from_hands(rules, hands, stock=())
gofish.Game.outcome
gofish.Game.play(move)
gofish.Game.skipping(seat)
gofish.Game.view(seat)
gofish.Laid(seat, terms, kind='laid')
gofish.Lay(seat, terms)
gofish.Move
gofish.Preset(target, deck)
gofish.Rules(target, max_set=None, sums='add')
gofish.Skip(seat)
gofish.Skipped(seat, kind='skipped')
gofish.View(rules, deck, seat, hand, hand_sizes, stock_size, sets, must_lay, turn, outcome)
gofish.View.askable
gofish.View.unseen
gofish.View.values
gofish.best_sets(hand, rules)
gofish.deal(preset='rook', *, players=2, target=None, deck=None, max_set=None, sums=None, seed=None)
gofish.find_set(hand, rules)
gofish.play_out(game, bots, *, seed=None)
trading.BOTS
trading.Answer(seat, reply)
trading.Bot
trading.Confirm(seat)
trading.Conversation(seats, lines=(), confirmed=())
trading.Conversation.may_want
trading.Conversation.partner(seat)
trading.Conversation.promised_by(seat)
trading.Conversation.question
trading.Conversation.swap
trading.Event
trading.Game(rules, hands, leftover, values, teams=(), conversations=(), over=False, warnings=(),
    warning_problems=())
trading.Game.after(*moves)
trading.Game.conversation(seat)
trading.Game.from_hands(rules, hands, leftover=(), teams=())
trading.Game.outcome
trading.Game.play(move)
trading.Game.tallies
trading.Game.team_results
trading.Game.view(seat)
trading.Join(hand, team=None)
trading.Joined(seat, kind='joined')
trading.Leave(seat)
trading.Line(seat, phrase, word)
trading.Meet(seat, partner)
trading.Met(seat, partner, kind='met')
trading.Move
trading.Parted(seat, partner, kind='parted')
trading.Rules(hand=4, multipliers=<factory>)
trading.Rules.multiplier(alike)
trading.Swap(seat, partner, gives, gets)
trading.Swapped(seat, partner, count, kind='swapped')
trading.Tally(cards, points, subtotal, alike, multiplier, score)
trading.TeamResult(seats, total, average, wins)
trading.View(rules, values, teams, seat, hand, conversation, partners, over, final_hands, rounds_left=None)
trading.Want(seat, word)
trading.deal(words, students, *, hand=4, copies=8, multipliers=None, teams=(), seed=None)
trading.late_hand(game, *, seed=None)
trading.mend_hand(hand, leftover, *, seed=None)
trading.tally(hand, values, rules)
records.Record(deal, moves=())
records.Record.from_json(data)
records.Record.replay()
records.Record.to_json()
records.Replay(game, refused_move=None, reason=None)
records.Replay.to_json()
records.read(path)
records.write(path, records)
"""


def signature(function):
    """Names, order and defaults, without the types."""
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return str(inspect.Signature([each for each in bare if not each.name.startswith("_")]))


def describe(name, value):
    if inspect.isfunction(value) or inspect.ismethod(value):
        yield name + signature(value)
    elif inspect.isclass(value):
        yield name + signature(value)
        for member in dir(value):
            found = getattr(value, member)
            if not member.startswith("_") and (
                isinstance(found, property) or inspect.isfunction(found) or inspect.ismethod(found)
            ):
                yield from describe(f"{name}.{member}", found)
    else:
        yield name


def surface():
    for module in swapfish, gofish, trading, records:
        for name in module.__all__:
            yield from describe(f"{module.__name__.removeprefix('swapfish.')}.{name}", getattr(module, name))


def test_the_public_surface_is_as_pinned():
    assert list(surface()) == SURFACE.strip().replace("\n    ", " ").splitlines()


def test_the_names_of_presets_and_bots_are_as_pinned():
    assert list(gofish.PRESETS) == ["rook", "standard", "uno"]
    assert list(gofish.BOTS) == ["gentle", "steady", "sharp", "expert"]
    assert list(trading.BOTS) == ["collector", "scorer", "planner"]
