"""The Trading Game, as the registry holds it."""

from collections.abc import Iterator, Sequence
from random import Random

from swapfish import trading
from swapfish.core.shapes import Json
from swapfish.games.game import Game, deal_in
from swapfish.games.trading.attempts import SHAPES, Asked, Together, dealings
from swapfish.games.trading.classroom import TradingClassRules
from swapfish.games.trading.commands import COMMANDS
from swapfish.games.trading.facts import FACTS, Started
from swapfish.games.trading.learning import speaking
from swapfish.games.trading.lesson import TradingLessonRules
from swapfish.games.trading.setup import TradingSetup
from swapfish.games.trading.table import SeatHistory, TradingTable
from swapfish.games.trading.views import TradingScreen
from swapfish.progress.evidence import Evidence
from swapfish.progress.learning import Learning
from swapfish.progress.played import Played
from swapfish.rooms.facts import Dealt
from swapfish.rooms.player import Player
from swapfish.words.script import script_for


class Trading(Game[TradingSetup]):
    kind = "trading"
    setup = TradingSetup
    commands = COMMANDS
    facts = FACTS
    screen = TradingScreen
    class_rules = TradingClassRules()
    lessons = TradingLessonRules()
    step_shapes = SHAPES

    def deal(self, setup: TradingSetup, rng: Random) -> Dealt:
        return setup.dealt(setup.deal(rng))

    def table(self, setup: TradingSetup, seats: tuple[Player, ...], dealt: Dealt, clock: int) -> TradingTable:
        game = deal_in(dealt.record, trading.Game)
        return TradingTable(
            seats=seats,
            deal=game,
            game=game,
            setup=setup,
            words=dealt.words,
            script=script_for(setup.spoken_dialogue, dealt.words),
            secret=dealt.secret,
            by_seat=(SeatHistory(),) * len(seats),
            last_active=(0,) * len(seats),
        )

    def began(self, played: Played) -> bool:
        return any(isinstance(entry.fact, Started) for entry in played.entries)

    def about(self, played: Played) -> dict[str, Json]:
        return {"sentence": played.sentence} if played.sentence else {}

    def steps(self, played: Played) -> Iterator[Asked | Together]:
        return dealings(deal_in(played.record, trading.Game), played.entries)

    def learning(self, evidence: Evidence, animal: str, steps: Sequence[Sequence[Json]]) -> Learning:
        return speaking(evidence, animal, steps)
