"""Rearranging what a viewer cannot know changes nothing that is sent to that viewer."""

from collections import Counter
from copy import copy
from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from swapfish import gofish
from swapfish.core.chance import shuffled
from tests.rooms.playing import Device, go_fish, handle, look, request, trading


class Forgetful:
    def append(self, code, start, entries, how_far=None):
        pass


def other_pond(game, viewer, rng):
    """Other hands and the stock dealt afresh, keeping who holds a set."""
    hidden = [*chain(*(hand for seat, hand in enumerate(game.hands) if seat != viewer)), *game.stock]
    for _ in range(200):
        pile = iter(shuffled(hidden, rng))
        hands = [hand if seat == viewer else sorted(islice(pile, len(hand))) for seat, hand in enumerate(game.hands)]
        other = gofish.Game.from_hands(game.rules, hands, pile)
        if other.must_lay == game.must_lay:
            return replace(game, hands=other.hands, stock=other.stock)
    return game


def other_market(game, viewer, rng):
    """Other hands dealt afresh, but for cards promised to the viewer, and other conversations unsaid."""
    own = game.conversation(viewer)
    known = [own.promised_by(seat) if own else () for seat in range(len(game.hands))]
    known[viewer] = game.hands[viewer]
    pile = iter(shuffled((Counter(chain(*game.hands)) - Counter(chain(*known))).elements(), rng))
    hands = tuple(tuple(sorted([*cards, *islice(pile, game.rules.hand - len(cards))])) for cards in known)
    talks = tuple(talk if talk is own else replace(talk, lines=(), confirmed=()) for talk in game.conversations)
    return replace(game, hands=hands, conversations=talks)


def pond_probes(screen, seats, rng):
    for seat in range(seats):
        yield {"kind": "ask", "seat": seat, "whom": rng.randrange(seats), "value": rng.choice(screen["values"])}
        yield {"kind": "lay", "seat": seat, "terms": rng.choices(screen["values"], k=2)}


def market_probes(screen, seats, rng):
    for seat in 0, rng.randrange(1, seats):
        yield {"kind": "want", "seat": seat, "word": rng.choice(screen["words"])["word"]}
        yield {"kind": "answer", "seat": seat, "reply": rng.choice(["ok", "dont-have"])}
        yield {"kind": "confirm", "seat": seat}


def sent(room, table, probes, now):
    """The update, and the refusal of each probe: an accepted move may reveal a card, but a refusal must not."""

    def twin():
        other = copy(room)
        other.state, other._store, other._done = replace(room.state, table=table), Forgetful(), {}
        return other

    return look(twin(), now), [handle(twin(), probe, now)["refusal"] for probe in probes]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("setup", "part", "rearranged", "probing"),
    [
        (go_fish(None, "sharp", "steady"), "table", other_pond, pond_probes),
        (go_fish(None, None, "gentle", preset="rook"), "table", other_pond, pond_probes),
        (trading(), "market", other_market, market_probes),
    ],
    ids=["against bots", "passing the device", "trading"],
)
def test_hidden_cards_change_nothing_sent(setup, part, rearranged, probing, seed):
    device, rng, differed = Device(setup, seed=seed), Random(seed), 0
    for view in device.steps():
        if view["over"]:
            break
        table = device.room.state.table
        game = rearranged(table.game, view["screen"][part]["seat"], rng)
        differed += game != table.game
        # The deal and the list of moves are secrets too.
        other = replace(table, game=game, deal=game, moves=())
        probes = [request(command) for command in probing(view["screen"], len(table.seats), rng)]
        assert sent(device.room, other, probes, device.now) == sent(device.room, table, probes, device.now)
    assert differed > 20
