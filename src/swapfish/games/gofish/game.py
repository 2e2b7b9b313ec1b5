"""Go Fish, as the registry holds it."""

from collections.abc import Iterator, Sequence
from random import Random

from swapfish import gofish
from swapfish.core.shapes import Json
from swapfish.games.game import Game, deal_in
from swapfish.games.gofish.attempts import SHAPES, Attempt, attempts
from swapfish.games.gofish.classroom import GoFishClassRules
from swapfish.games.gofish.commands import COMMANDS
from swapfish.games.gofish.facts import FACTS
from swapfish.games.gofish.hints import Effort
from swapfish.games.gofish.learning import about, sums
from swapfish.games.gofish.lesson import GoFishLessonRules
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.gofish.table import GoFishTable
from swapfish.games.gofish.views import GoFishScreen
from swapfish.progress.evidence import Evidence
from swapfish.progress.played import Played
from swapfish.progress.tallies import SumsTally
from swapfish.records import Record
from swapfish.rooms.facts import Dealt
from swapfish.rooms.player import Player


class GoFish(Game[GoFishSetup]):
    kind = "go-fish"
    setup = GoFishSetup
    commands = COMMANDS
    facts = FACTS
    screen = GoFishScreen
    class_rules = GoFishClassRules()
    lessons = GoFishLessonRules()
    step_shapes = SHAPES

    def deal(self, setup: GoFishSetup, rng: Random) -> Dealt:
        return Dealt(tuple(range(len(setup.players))), Record(setup.deal(rng)).to_json())

    def table(self, setup: GoFishSetup, seats: tuple[Player, ...], dealt: Dealt, clock: int) -> GoFishTable:
        game, efforts = deal_in(dealt.record, gofish.Game), (Effort(),) * len(seats)
        return GoFishTable(
            seats=seats, deal=game, game=game, setup=setup, rung=setup.rung, moved_at=clock, efforts=efforts
        )

    def about(self, played: Played) -> dict[str, Json]:
        return about(deal_in(played.record, gofish.Game))

    def steps(self, played: Played) -> Iterator[Attempt]:
        return attempts(deal_in(played.record, gofish.Game), played.entries)

    def sums(self, evidence: Evidence, steps: Sequence[Sequence[Json]]) -> SumsTally:
        return sums(evidence, steps)
