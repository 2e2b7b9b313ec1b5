"""From a lesson and a class to its link. The command line and a lesson's page both come here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal
from zlib import crc32

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.games.trading.link.digits import Writer
from swapfish.games.trading.link.rounds import MOST_SPARES, LinkRound, Piles, later_deals, spare_hands, spares_in
from swapfish.games.trading.link.wording import write_wording
from swapfish.games.trading.plan import new_box
from swapfish.games.trading.settings import TradingSettings
from swapfish.lessons.lesson import LIMITS
from swapfish.rooms.limits import within
from swapfish.trading.rules import LARGEST_HAND, SMALLEST_HAND
from swapfish.trading.scoring import values_of
from swapfish.words.dialogues import I_WANT, Dialogue, check_dialogue
from swapfish.words.matching import match
from swapfish.words.planner import Lesson, Plan, plan
from swapfish.words.word import PHOTO, USUAL_COPIES, Word

FORMAT = 1
PAGE = "class/"
FEWEST_PUPILS, MOST_PUPILS = 2, 200
MOST_WORDS = 250
MOST_LEFTOVER = 1_000
OCCASIONS = 2**24

ForPhotos = Literal["pictures", "text"]
"""What a card with a photo becomes. A word that matches none of our pictures is a text card either way."""


@dataclass(frozen=True, slots=True)
class ClassLink:
    fragment: str
    plan: Plan
    """The first round's deal, for those present, with the words as pupils see them."""
    rounds: tuple[LinkRound, ...]
    """All that a lesson may have."""
    teams: tuple[tuple[int, ...], ...]
    """The numbers in each: those present count off. Late pupils count on from there."""
    photos: tuple[str, ...]
    """The words in play whose photos cannot travel."""

    def at(self, site: str) -> str:
        """`site` is the address of the site's or the server's home page."""
        home = site.partition("#")[0].partition("?")[0].removesuffix("index.html").rstrip("/")
        return f"{home}/{PAGE}#{self.fragment}"


def class_link(
    lesson: Lesson,
    dialogue: Dialogue = I_WANT,
    *,
    absent: Iterable[int] = (),
    teams: int = 0,
    photos: ForPhotos = "pictures",
    occasion: str = "",
) -> ClassLink:
    """For pupils numbered from 1 to `lesson.students`. Only those present are dealt to, so the values are true.

    A tablet keeps one hand for each link, so two classes with the same deal need an `occasion` each. It is any text,
    and only its checksum travels. Raises `BadInput`.
    """
    present = _present(lesson.students, absent)
    dealt = plan(replace(lesson, students=len(present)))
    return _link(dealt, dialogue, lesson.students, present, teams, photos, occasion)


def lesson_link(
    settings: TradingSettings,
    pupils: int,
    *,
    absent: Iterable[int] = (),
    seed: int = 0,
    teams: int = 0,
    photos: ForPhotos = "pictures",
    occasion: str = "",
) -> ClassLink:
    """As `class_link`, for a saved lesson. The words are those that it would print for the pupils who are present."""
    present = _present(pupils, absent)
    stacks = new_box(settings, len(present)).cards
    # As the command deals a list of these stacks, unless that would take one of them out.
    game = plan(Lesson(stacks, len(present), seed, settings.hand, multipliers=settings.all_multipliers)).game
    if len(game.values) < len(stacks):
        game = replace(settings.dealer(len(present)), seed=seed).deal(stacks)
    left_out = tuple(each for each in settings.listed if each.word not in game.values)
    dealt = Plan(game, stacks, left_out, settings.copies or USUAL_COPIES, seed)
    return _link(dealt, settings.spoken_dialogue, pupils, present, teams, photos, occasion)


def _present(size: int, absent: Iterable[int]) -> list[int]:
    away = set(absent)
    if size > MOST_PUPILS:
        raise BadInput(Reason.CLASS_LINK_PUPILS, most=MOST_PUPILS, pupils=size)
    if strays := sorted(number for number in away if not 1 <= number <= size):
        raise BadInput(Reason.NO_SUCH_PUPIL_NUMBER, number=strays[0], pupils=size)
    present = [number for number in range(1, size + 1) if number not in away]
    if len(present) < FEWEST_PUPILS:
        raise BadInput(Reason.CLASS_LINK_TOO_FEW, pupils=len(present))
    return present


def _link(
    dealt: Plan, dialogue: Dialogue, size: int, present: list[int], teams: int, photos: ForPhotos, occasion: str
) -> ClassLink:
    check_dialogue(dialogue)
    if len(dealt.words) > MOST_WORDS or len(dealt.game.leftover) > MOST_LEFTOVER:
        raise BadInput(Reason.CLASS_LINK_CARDS, words=MOST_WORDS, leftover=MOST_LEFTOVER)
    teams = min(within(Reason.SETTING_TEAMS, teams, LIMITS["teams"]), len(present))
    words, rules = tuple(travelling(each, photos) for each in dealt.words), dealt.game.rules
    names = [each.word for each in words]
    first = [sorted(map(names.index, pile)) for pile in (*dealt.game.hands, dealt.game.leftover)]
    later, spares = list(later_deals(first, rules)), spares_in(first[-1], rules.hand)

    writer = Writer()
    writer.choice(crc32(occasion.encode(errors="replace")) % OCCASIONS, OCCASIONS)
    writer.choice(size, MOST_PUPILS + 1)
    writer.flag(len(present) < size)
    for number in range(1, size + 1) if len(present) < size else ():
        writer.flag(number not in present)
    writer.count(teams)
    writer.choice(rules.hand - SMALLEST_HAND, LARGEST_HAND - SMALLEST_HAND + 1)
    for alike in range(1, rules.hand + 1):
        writer.count(rules.multiplier(alike) - 1)
    write_wording(writer, words, dialogue)
    _write_deal(writer, first, len(words))
    writer.choice(spares, MOST_SPARES + 1)
    for shuffle, _ in later:
        writer.count(shuffle)

    late = range(size + 1, size + 1 + spares)
    return ClassLink(
        writer.sealed(FORMAT),
        replace(dealt, words=words),
        tuple(_round(piles, names, present, late) for piles in (first, *(piles for _, piles in later))),
        tuple(tuple(present[team::teams]) for team in range(teams)),
        tuple(each.word for each in dealt.words if _has_photo(each)),
    )


def _has_photo(word: Word) -> bool:
    return bool(word.picture and word.picture.startswith(PHOTO))


def travelling(word: Word, photos: ForPhotos) -> Word:
    if not _has_photo(word):
        return word
    return replace(word, picture=match(word.word).picture if photos == "pictures" else None)


def _write_deal(writer: Writer, piles: Piles, words: int) -> None:
    writer.count(len(piles[-1]))
    for pile in piles:
        # A pile is sorted, so each card is a choice among the words from the last one on.
        for last, card in zip([0, *pile], pile, strict=False):
            writer.choice(card - last, words - last)


def _round(piles: Piles, names: list[str], present: Sequence[int], late: Sequence[int]) -> LinkRound:
    def named(pile: list[int]) -> tuple[str, ...]:
        return tuple(sorted(names[card] for card in pile))

    *hands, leftover = piles
    return LinkRound(
        dict(zip(present, map(named, hands), strict=True)),
        dict(zip(late, map(named, spare_hands(leftover, len(late), len(hands[0]))), strict=True)),
        named(leftover),
        values_of(names, named(leftover)),
    )
