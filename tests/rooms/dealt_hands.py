"""Go Fish rooms whose cards a test has chosen."""

from unittest.mock import patch

from swapfish import gofish
from swapfish.games.gofish.setup import GoFishSetup
from tests.rooms.playing import Device, go_fish


def seated_at(hands, stock=(), *, bots=None, preset="pairs-to-10", helps=None, **options):
    """Seat 0 is a person with these `helps`. The others are steady bots, unless `bots` says otherwise."""
    setup = go_fish(None, *(bots or ["steady"] * (len(hands) - 1)), preset=preset, **options)
    setup["players"][0]["help"] = helps or {}
    game = gofish.Game.from_hands(gofish.deal(preset).rules, hands, stock)
    with patch.object(GoFishSetup, "deal", return_value=game):
        return Device(setup)


def hint(device, *aim, seat=0):
    """Asks for a hint, and gives what is then shown of it: the step, the terms and the answer."""
    assert device.send("hint", seat=seat, aim=list(aim)) is None
    return shown(device)


def shown(device):
    given = device.screen["hint"]
    return given and (given["step"], given["terms"], given["answer"])
