"""A class link: the whole Trading Game in the fragment of an address. docs/class-link.md has the format."""

from swapfish.games.trading.link.making import PAGE, ClassLink, ForPhotos, class_link, lesson_link
from swapfish.games.trading.link.rounds import ROUNDS, LinkRound

__all__ = ["PAGE", "ROUNDS", "ClassLink", "ForPhotos", "LinkRound", "class_link", "lesson_link"]
