"""A deck's plan, as browsers kept it before there were lessons, as a lesson with its cards and its deal."""

from dataclasses import dataclass, replace

from swapfish.games.trading.lesson import TradingLessonRules
from swapfish.games.trading.plan import own_box
from swapfish.games.trading.settings import PrintedDeal, Sorted, TradingSettings
from swapfish.lessons.lesson import Lesson
from swapfish.words import planner
from swapfish.words.planner import Multiplier
from swapfish.words.word import Word

# The site could not print. It offered one kit of each pack, dealt to this class.
READY_MADE_PUPILS, READY_MADE_SEED = 36, 1


@dataclass(frozen=True, slots=True)
class KeptPlan:
    students: int = 30
    hand: int = 4
    copies: int | None = None
    even: bool = False
    multipliers: tuple[Multiplier, ...] = ()
    seed: int = 0
    redeals: int = 0


def lesson_from(kept: KeptPlan, name: str, settings: TradingSettings, *, ready_made: bool) -> Lesson:
    """Its kit had printed values, so the lesson deals strips."""
    words: tuple[Word, ...] = settings.listed
    if ready_made and settings.words is None:
        first = planner.plan(planner.Lesson(words, READY_MADE_PUPILS, READY_MADE_SEED, copies=None))
        printed = planner.plan(planner.Lesson(first.words, READY_MADE_PUPILS, READY_MADE_SEED))
    else:
        wanted = (kept.students, kept.seed, kept.hand, kept.copies, kept.multipliers, kept.even, kept.redeals)
        printed = planner.plan(planner.Lesson(words, *wanted))
    game, pupils = printed.game, len(printed.game.hands)
    factors = tuple(Multiplier(*each) for each in game.rules.multipliers.items())
    settings = replace(settings, hand=game.rules.hand, multipliers=factors, procedure="strips", seed=kept.seed)
    if (kept.students, kept.hand) != (pupils, game.rules.hand):
        # The site's planner dealt this class afresh from the ready-made cards.
        settings = replace(settings, hand=kept.hand, multipliers=kept.multipliers, procedure="shuffle")
    box = replace(
        own_box(settings, printed.words),
        sorted=Sorted(pupils, game.rules.hand, kept.seed, tuple(game.values)),
        deal=PrintedDeal(game.hands, game.leftover),
    )
    return Lesson(replace(TradingLessonRules.usual, game=settings, name=name, pupils=kept.students), box)
