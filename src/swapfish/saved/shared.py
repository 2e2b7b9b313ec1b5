"""What a shared link can hold. Links outlive releases, so a change to any part of these is a change of format."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from swapfish.core.bounds import check_json
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import plain
from swapfish.games.gofish.setup import GoFishSetup
from swapfish.games.registry import read_json
from swapfish.games.trading.link import ForPhotos
from swapfish.games.trading.link.making import travelling
from swapfish.games.trading.settings import TradingSettings
from swapfish.lessons.changes import check_lesson
from swapfish.lessons.lesson import Lesson, LessonSettings
from swapfish.rooms.player import Help
from swapfish.saved.house_rules import HouseRules, checked_rules
from swapfish.saved.lessons import rules_of
from swapfish.saved.link_text import from_text, to_text
from swapfish.words.decks import check_cards, check_name, photos_of
from swapfish.words.dialogues import Dialogue, check_dialogue
from swapfish.words.word import Word


@dataclass(frozen=True, slots=True)
class SharedLesson:
    """For a colleague. Its classes, their scores and its box of cards stay behind."""

    settings: LessonSettings
    kind: Literal["lesson"] = "lesson"


@dataclass(frozen=True, slots=True)
class SharedWords:
    """For a pupil to practice against bots."""

    name: str
    words: tuple[Word, ...]
    dialogue: Dialogue | None = None
    kind: Literal["words"] = "words"


@dataclass(frozen=True, slots=True)
class SharedRules:
    rules: HouseRules
    kind: Literal["house-rules"] = "house-rules"


@dataclass(frozen=True, slots=True)
class SharedLevel:
    """For a tablet at a center."""

    level: GoFishSetup
    help: Help
    kind: Literal["level"] = "level"


Shared = SharedLesson | SharedWords | SharedRules | SharedLevel


def write_shared(shared: Shared, photos: ForPhotos) -> str:
    return to_text(plain(_checked(shared, photos)))


def read_shared(text: str) -> Shared:
    """A link is as untrusted as any upload."""
    content = from_text(text)
    try:
        check_json(content)
        return _checked(read_json(Shared, content, "link"), "text")
    except BadInput as error:
        # It is whole, so it may well name a pack, a picture or a level that came after this release.
        raise BadInput(Reason.UNUSABLE_LINK, cause=error.problem) from None


def photos_in(shared: Shared) -> tuple[str, ...]:
    """The words whose photos cannot travel."""
    holder = shared.settings.game if isinstance(shared, SharedLesson) else shared
    words = holder.words if isinstance(holder, TradingSettings | SharedWords) else None
    return tuple(each.word for each in words or () if photos_of([each]))


def _checked(shared: Shared, photos: ForPhotos) -> Shared:
    """Playable, and with nothing that belongs to one device: no photo, deck's id, player or saved class."""
    match shared:
        case SharedLesson(settings):
            game, rules = settings.game, rules_of(Lesson(settings))
            game = rules.edited(game, game, set())
            if isinstance(game, TradingSettings):
                game = replace(game, deck=None, words=game.words and _without_photos(game.words, photos))
            lesson = Lesson(replace(settings, game=game))
            check_lesson(rules, lesson)
            return SharedLesson(lesson.settings)
        case SharedWords(name, words, dialogue):
            check_name(name)
            check_dialogue(dialogue or Dialogue())
            return replace(shared, words=tuple(replace(each, copies=None) for each in _without_photos(words, photos)))
        case SharedRules(house_rules):
            return SharedRules(checked_rules(house_rules))
        case SharedLevel(level):
            level = replace(level, players=(), group=None, rung=0, taught=False)
            level.for_people(2).deal(Random(0))
            return replace(shared, level=level)


def _without_photos(words: tuple[Word, ...], photos: ForPhotos) -> tuple[Word, ...]:
    check_cards(words)
    return tuple(travelling(each, photos) for each in words)
