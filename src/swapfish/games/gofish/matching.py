"""The bot whose level follows a child's games. It changes only between games, and never touches the deal.

A child climbs a rung with each win and drops one with each loss. Each level spans two rungs.
"""

from swapfish import gofish

MATCHING = "matching"
RUNGS = ("gentle", "gentle", "steady", "steady", "sharp", "sharp", "expert", "expert")


def rung_after(rung: int, game: gofish.Game, people: tuple[int, ...]) -> int:
    """A tie, or a game with no bot or no person, leaves the rung as it was."""
    scores = game.outcome.scores
    bots = [score for seat, score in enumerate(scores) if seat not in people]
    if not (bots and people):
        return rung
    lead = max(scores[seat] for seat in people) - max(bots)
    return max(0, min(len(RUNGS) - 1, rung + (lead > 0) - (lead < 0)))
