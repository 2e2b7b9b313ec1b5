"""When the bots of a market act. They trade at a child's speed, and leave people time to choose."""

from collections.abc import Sequence
from dataclasses import replace

from swapfish import trading
from swapfish.rooms.player import Player

# In beats: between a bot's phrases, and its least and most rest between partners.
SPEAKING = 1.3
RESTING = (16, 36)
# In beats, after a person's phrase: they hear it, and then say it aloud.
LISTENING = 3
# In beats. In a class it is longer, since pupils have to walk, and a bot comes only to one whom nobody else does.
LEFT_IN_PEACE = 10
LEFT_TO_WALK = 30
# A guess at how long a child takes to find a partner and talk, which turns the clock into the lab's rounds.
SECONDS_A_ROUND = 30


def rounds_in(milliseconds: int) -> int:
    return max(0, milliseconds) // (1000 * SECONDS_A_ROUND)


def pause_in(talk: trading.Conversation | None, seats: Sequence[Player]) -> float | None:
    """The beats before a bot speaks, if it is talking."""
    if talk is None:
        return None
    return LISTENING if talk.lines and not talk.confirmed and not seats[talk.lines[-1].seat].bot else SPEAKING


def acts_between(seat: int, *, pause: float | None, last: int, first: bool, since: int, clock: int, beat: int) -> bool:
    """Whether one of this bot's regular moments to act, counted from `last`, falls between the two readings."""
    if pause:
        every = pause * beat
    else:
        least, most = RESTING
        every = (least + (seat * 7 + last) % (most - least)) * beat
        if first:
            every /= 1 + seat % 4  # so that the market is lively from the start
    return (clock - last) // every > max(0, since - last) // every


def with_seats_spared(
    view: trading.View, seats: Sequence[Player], last_active: Sequence[int], since: int
) -> trading.View:
    """So that a person has time to choose and someone to choose, some free seats look busy to a bot.

    They are a person who has talked `since` then, and every bot while half the class is talking.
    """
    crowded = 2 * sum(whom is not None for whom in view.partners) >= max(1, len(seats) - 2)

    def spared(seat: int) -> bool:
        return crowded if seats[seat].bot else last_active[seat] > since

    return replace(view, partners=tuple(seat if spared(seat) else whom for seat, whom in enumerate(view.partners)))
