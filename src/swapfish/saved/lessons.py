"""A device's lessons. Each is read with its deck's words as they are now, and changed where it is stored."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import parse
from swapfish.games.registry import GAMES
from swapfish.lessons.changes import LessonChange, changed, check_id, check_lesson
from swapfish.lessons.lesson import Lesson, read_lesson, write_lesson
from swapfish.lessons.rules import AnyLessonRules
from swapfish.store.documents import DECK
from swapfish.store.sqlite import SqliteStore
from swapfish.words.decks import Deck, read_deck

LESSON = "lesson"

logger = logging.getLogger("swapfish")


def rules_of(lesson: Lesson) -> AnyLessonRules:
    return GAMES.lessons(lesson.settings.game.kind)


@dataclass(frozen=True, slots=True)
class Lessons:
    store: SqliteStore
    owner: str
    now: int

    def find(self, lesson_id: str) -> Lesson | None:
        stored = self.store.documents.get(self.owner, LESSON, lesson_id)
        return None if stored is None else self.following(read_lesson(GAMES, stored))

    def get(self, lesson_id: str) -> Lesson:
        if (lesson := self.find(lesson_id)) is None:
            raise BadInput(Reason.NO_LESSON)
        return lesson

    def all(self) -> Iterator[tuple[str, Lesson]]:
        """The last changed first. One that cannot be read stays stored, and must not hide the others."""
        for lesson_id, text in self.store.documents.texts(self.owner, LESSON):
            try:
                yield lesson_id, self.following(read_lesson(GAMES, parse(text)))
            except BadInput as fault:
                logger.error("A saved lesson cannot be shown: %s", fault)

    def put(self, lesson_id: str, lesson: Lesson) -> Lesson:
        check_id(lesson_id)
        lesson = self.following(lesson)
        check_lesson(rules_of(lesson), lesson)
        self.store.documents.put(self.owner, LESSON, lesson_id, write_lesson(lesson), self.now)
        return lesson

    def update(self, lesson_id: str, change: Callable[[Lesson], Lesson]) -> Lesson:
        before = self.get(lesson_id)
        after = change(before)
        return before if after == before else self.put(lesson_id, after)

    def change(self, lesson_id: str, change: LessonChange) -> Lesson:
        return self.update(lesson_id, lambda lesson: changed(GAMES, rules_of(lesson), lesson, change, self.now))

    def delete(self, lesson_id: str) -> None:
        self.store.documents.delete(self.owner, LESSON, lesson_id, self.now)

    def keep_words_of(self, deck_id: str) -> None:
        """Before a deck is deleted, its lessons take their last copy of it."""
        for lesson_id, lesson in list(self.all()):
            if rules_of(lesson).deck_of(lesson.settings.game) == deck_id:
                self.put(lesson_id, lesson)

    def following(self, lesson: Lesson) -> Lesson:
        rules, game = rules_of(lesson), lesson.settings.game
        if (deck_id := rules.deck_of(game)) is None or (deck := self.deck(deck_id)) is None:
            return lesson
        game = rules.with_words(game, deck.words)
        return replace(lesson, settings=replace(lesson.settings, game=game))

    def deck(self, deck_id: str) -> Deck | None:
        with suppress(BadInput, ValueError):
            if (stored := self.store.documents.get(self.owner, DECK, deck_id)) is not None:
                return read_deck(stored, deck_id)
        return None
