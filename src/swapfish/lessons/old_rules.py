"""What a lesson on paper needs of its game."""

from abc import ABC, abstractmethod
from typing import Generic, cast

from swapfish.core.errors import Problem
from swapfish.lessons.old_lesson import Lesson, PaperSettings
from swapfish.rooms.catalog import Setup


class PaperRules(ABC, Generic[Setup]):
    usual: PaperSettings
    view_field: str
    """The field of the page's view that holds this game's part."""

    @abstractmethod
    def view(self, lesson: Lesson) -> tuple[object, Problem | None]:
        """This game's part of the page, and what keeps the settings from being dealt. May raise `BadInput`."""

    def setup_of(self, settings: PaperSettings) -> Setup:
        return cast(Setup, settings.setup)

    def from_room(self, settings: PaperSettings) -> PaperSettings:
        """Settings that hold a room's setup, with whatever else that setup implies."""
        return settings

    def checked(self, settings: PaperSettings) -> PaperSettings:
        """As they are to be stored. Those that cannot be dealt are kept, as a step on the way to some that can."""
        return settings

    def deal_key(self, settings: PaperSettings) -> object:
        """While this stays equal, so do the words in play."""
        return None

    def in_play(self, settings: PaperSettings) -> tuple[str, ...]:
        return ()

    def copies(self, lesson: Lesson) -> dict[str, int]:
        """Of each word in play."""
        return {}
