"""Who sits in a seat."""

from dataclasses import dataclass

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted
from swapfish.rooms.animals import ANIMALS


@dataclass(frozen=True, slots=True)
class Help:
    """The help that one child has with sums."""

    ten_frames: bool = False
    aim_first: bool = False
    """Each ask begins with tapping the cards to complete. Any child may tap them unprompted."""
    hints: bool = True
    auto_lay: bool = False


@dataclass(frozen=True, slots=True)
class Player:
    animal: str
    bot: str | None = None
    """The bot's level, or `None` for a person."""
    name: str = ""
    help: Help = Help()


def check_players(players: tuple[Player, ...], levels: tuple[str, ...]) -> None:
    for player in players:
        if player.animal not in ANIMALS:
            raise BadInput(Code.ANIMAL, f"there is no animal {quoted(player.animal)}")
        if player.bot is not None and player.bot not in levels:
            raise BadInput(Code.BOT, f"there is no bot {quoted(player.bot)}: choose from {', '.join(levels)}")
    if len({player.animal for player in players}) < len(players):
        raise BadInput(Reason.SAME_ANIMAL)
    if all(player.bot for player in players):
        raise BadInput(Reason.NO_PERSON)
