"""Where the children of a saved family or class stand."""

from swapfish.games.registry import GAMES
from swapfish.progress.standing import FactStanding, GamePlayed, Standing
from swapfish.progress.totals import learning_in
from swapfish.saved.evidence import catch_up, migrate
from swapfish.store.sqlite import SqliteStore


def standings(store: SqliteStore, owner: str, group: str, *, read_rooms: bool = True) -> dict[str, Standing]:
    """By animal, for those who have played. With `read_rooms` off, only as far as games have been counted."""
    if read_rooms:
        migrate(store, owner)
        catch_up(store, store.evidence.unread(owner))
    evidence = store.evidence.of_group(owner, group)
    games: dict[str, list[GamePlayed]] = {}
    for each in sorted(evidence, key=lambda each: each.at):
        if "target" in each.about:
            rules = each.about["target"], each.about["sums"], each.about["max_set"]
            for animal in each.animals:
                sets = tuple(tuple(s[4]) for s in each.steps if s[2:4] == [animal, "lay"] and not s[8])
                games.setdefault(animal, []).append(GamePlayed(each.at, *rules, sets))
    return {
        child.animal: Standing(
            {
                fact.terms: FactStanding(
                    "known" if fact.streak > 1 else "learning" if fact.difficulty else "too-little", fact.at
                )
                for fact in child.facts
            },
            tuple(games.get(child.animal, ())),
        )
        for child in learning_in(GAMES, evidence)
    }
