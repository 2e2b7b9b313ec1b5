"""The paper lesson that a device once had for each game, and how it becomes a lesson with one run."""

from contextlib import suppress
from dataclasses import dataclass, replace

from swapfish.core.errors import BadInput
from swapfish.core.shapes import plain
from swapfish.games.gofish.lesson import GoFishSettings
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.registry import GAMES
from swapfish.games.trading.settings import Sorted, TradingBox, TradingSettings
from swapfish.games.trading.setup import TradingSetup
from swapfish.games.trading.stacks import with_copies
from swapfish.lessons.changes import check_lesson
from swapfish.lessons.clock import Clock
from swapfish.lessons.lesson import Lesson, LessonSettings, Round, Run, TeamTotal, read_stored, write_lesson
from swapfish.rooms.bases import GameSetup
from swapfish.saved.lessons import LESSON, rules_of
from swapfish.store.documents import Version, revision_of
from swapfish.store.sqlite import SqliteStore
from swapfish.trading.rules import MULTIPLIERS
from swapfish.words.packs import PACKS, Hints, pack
from swapfish.words.planner import Multiplier

PAPER_LESSON = "paper-lesson"
RUN = "paper"


@dataclass(frozen=True, slots=True)
class PaperSettings:
    setup: GameSetup
    """As for a room, with no players."""
    pupils: int
    minutes: int
    """Not the setup's, since a game may have no clock in a room."""
    deck: str = ""
    """Where the cards came from: the id of a deck of words, or the name of a shop-bought deck."""
    missing: tuple[str, ...] = ()
    """Words for which the school has no cards."""
    seed: int = 0


@dataclass(frozen=True, slots=True)
class TeamScore:
    pupils: int
    total: int | None = None


@dataclass(frozen=True, slots=True)
class _Stored:
    settings: PaperSettings
    clock: Clock
    in_play: tuple[str, ...] = ()
    leftover: tuple[str, ...] = ()
    rounds: tuple[tuple[TeamScore, ...], ...] = ((),)
    teams: tuple[TeamScore, ...] = ()


def lesson_id(game: str) -> str:
    return f"paper-{game}"


def lesson_with(paper: PaperSettings, in_play: tuple[str, ...] = ()) -> Lesson:
    """With no runs. The school's cards are its box."""
    setup, box = paper.setup, None
    if isinstance(setup, TradingSetup):
        cards = with_copies([each for each in setup.deck if each.word not in paper.missing], setup.stack)
        missing = tuple(each.word for each in setup.deck if each.word in paper.missing)
        box = TradingBox(cards, missing, Sorted(paper.pupils, setup.hand, paper.seed, in_play) if in_play else None)
        settings = LessonSettings(_trading(setup, paper), teams=setup.teams)
    else:
        assert isinstance(setup, GoFishSetup)
        settings = LessonSettings(GoFishSettings(replace(setup, players=(), group=None), paper.deck or None), rounds=1)
    return Lesson(replace(settings, pupils=paper.pupils, minutes=paper.minutes), box, paper_settings=plain(paper))


def converted(name: str, version: Version) -> tuple[str, Version]:
    """The lesson's id and first revision, which are the same wherever this is done. Raises `BadInput`."""
    old: _Stored = read_stored(GAMES, _Stored, version.content)
    rounds = [
        Round(Clock(old.clock.total).rung(), tuple(TeamTotal(each.pupils, each.total) for each in teams))
        for teams in old.rounds
    ]
    # Only the last round's leftovers were kept.
    rounds = [replace(each, in_play=old.in_play) for each in rounds[:-1]] + [
        replace(each, clock=old.clock, leftover=old.leftover, in_play=old.in_play if each.scored else ())
        for each in rounds[-1:]
    ]
    sizes, began = tuple(each.pupils for each in old.teams), old.clock.since or version.saved_at
    # One that was set aside has a date after its game.
    date, new_id = name.partition(" ")[2], lesson_id(old.settings.setup.kind)
    run = Run(RUN, date, old.settings.pupils, began, "paper", tuple(rounds), sizes)
    lesson = replace(lesson_with(old.settings, old.in_play), runs=(run,))
    check_lesson(rules_of(lesson), lesson)
    content = write_lesson(lesson)
    return f"{new_id}-{revision_of(date)}" if date else new_id, Version(content, revision_of(content), version.saved_at)


def convert_stored(store: SqliteStore, owner: str, now: int) -> None:
    """One that cannot be read, or for which there is no room, stays as it is."""
    documents = store.documents
    for name, _ in reversed(documents.texts(owner, PAPER_LESSON)):
        with suppress(BadInput, ValueError):
            new_id, version = converted(name, documents.version(owner, PAPER_LESSON, name) or Version(None, "", 0))
            if (there := documents.version(owner, LESSON, new_id)) and there.revision != version.revision:
                new_id = f"{new_id}-{version.revision}"
            documents.adopt(owner, LESSON, new_id, version, (), now)
            documents.discard(owner, PAPER_LESSON, name)


def _trading(setup: TradingSetup, paper: PaperSettings) -> TradingSettings:
    factors = {alike: by for alike, by in MULTIPLIERS.items() if alike <= setup.hand}
    factors |= {each.alike: each.factor for each in setup.multipliers}
    settings = TradingSettings(
        pack=setup.pack,
        hand=setup.hand,
        multipliers=tuple(Multiplier(*each) for each in factors.items()),
        seed=paper.seed,
        coach=setup.coach,
        dialogue=setup.dialogue,
    )
    if setup.words is None:
        return settings
    if paper.deck not in PACKS:
        return replace(settings, words=setup.words, deck=paper.deck or None)
    languages: tuple[Hints | None, ...] = (None, "ja", "es")
    for hints in languages:
        if tuple(replace(each, copies=None) for each in setup.words) == pack(paper.deck, hints):
            return replace(settings, pack=paper.deck, hints=hints)
    return replace(settings, words=setup.words)
