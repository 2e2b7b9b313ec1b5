"""The Trading Game as a lesson: what a round's leftovers make the words worth, and the room that plays it."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Literal

from swapfish import trading
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.games.trading import link_runs
from swapfish.games.trading.drawing import WORDS_KEPT
from swapfish.games.trading.plan import TradingPlan, discarded, mended_box, new_box, own_box, plan_for, with_deal
from swapfish.games.trading.settings import TradingBox, TradingSettings
from swapfish.games.trading.setup import Planned, TradingSetup
from swapfish.lessons.lesson import Lesson, LessonSettings, Round, Run, RunLink
from swapfish.lessons.rules import LessonRules, RoundCards
from swapfish.rooms.limits import within
from swapfish.trading.dealing import BALANCED_FROM
from swapfish.trading.rules import LARGEST_HAND, SMALLEST_HAND
from swapfish.trading.scoring import values_of
from swapfish.words.decks import check_cards
from swapfish.words.dialogues import check_dialogue
from swapfish.words.word import USUAL_COPIES, Word, check_copies


@dataclass(frozen=True, slots=True)
class TradingRoundCards(RoundCards):
    in_play: tuple[Word, ...]
    leftover: dict[str, int]
    values: dict[str, int]
    counted: int
    spare: int
    """How many leftovers there are to count."""
    balanced: bool
    """Whether a full hand of the cheapest word beats one each of the dearest. Real cards can fall either way."""
    cards: int
    """In the hands and the leftovers together."""
    put_in: tuple[str, ...]
    taken_out: tuple[str, ...]
    """These two are the stacks that differ from the round before."""
    kind: Literal["trading"] = "trading"


class TradingLessonRules(LessonRules[TradingSettings, TradingBox, TradingPlan]):
    usual = LessonSettings(TradingSettings(), teams=6)
    box = TradingBox
    plan_type = TradingPlan
    round_cards = (TradingRoundCards,)
    plays_from_link = True

    def check(self, lesson: Lesson) -> None:
        settings, box = self.parts(lesson)
        within(Reason.SETTING_HAND, settings.hand, (SMALLEST_HAND, LARGEST_HAND))
        if settings.copies is not None:
            check_copies(settings.copies)
        if settings.deck is not None and settings.words is None:
            raise BadInput(Reason.NO_LESSON_DECK)
        check_cards(settings.listed)
        check_dialogue(settings.spoken_dialogue)
        _ = settings.rules
        for each in box, lesson.last_print and lesson.last_print.box_before:
            if isinstance(each, TradingBox):
                _check_box(each)
        for run in lesson.runs:
            if run.link:
                link_runs.check(run.link)

    def plan(self, lesson: Lesson, pupils: int) -> TradingPlan:
        settings, box = self.parts(lesson)
        plan, before = plan_for(settings, box, pupils), lesson.last_print and lesson.last_print.box_before
        return replace(plan, discarded=discarded(before, box)) if box and isinstance(before, TradingBox) else plan

    def taken_out(self, lesson: Lesson, pupils: int) -> tuple[str, ...]:
        settings, box = self.parts(lesson)
        plan = plan_for(settings, box or new_box(settings, lesson.settings.pupils), pupils)
        return () if plan.strips else tuple(each.word for each in plan.taken_out)

    def printed(self, lesson: Lesson, pupils: int, *, only_new: bool) -> TradingBox:
        """Printing everything again gives the same box, but for what has changed."""
        settings, box = self.parts(lesson)
        return with_deal(settings, mended_box(settings, box, pupils) if box else new_box(settings, pupils), pupils)

    def edited(self, before: TradingSettings, after: TradingSettings, named: set[str]) -> TradingSettings:
        if "pack" in named and not named & {"deck", "words"}:
            after = replace(after, deck=None, words=None)
            if "dialogue" not in named and (after.pack != before.pack or before.words is not None):
                after = replace(after, dialogue=None)
        if after.deck not in (None, before.deck) and "words" not in named:
            after = replace(after, words=None)
        if "words" in named and "deck" not in named:
            after = replace(after, deck=None)
            if "dialogue" not in named and _is_pack_mended(before, after):
                after = replace(after, dialogue=before.spoken_dialogue)
        if after.hand != before.hand and "multipliers" not in named:
            after = replace(after, multipliers=())
        return after

    def deck_of(self, settings: TradingSettings) -> str | None:
        return settings.deck

    def with_words(self, settings: TradingSettings, words: tuple[Word, ...]) -> TradingSettings:
        return replace(settings, words=words)

    def own_box(self, lesson: Lesson, cards: tuple[Word, ...]) -> TradingBox:
        return own_box(self.parts(lesson)[0], cards)

    def words_shown(self, lesson: Lesson) -> tuple[Word, ...]:
        settings, box = self.parts(lesson)
        return (*settings.listed, *(box.cards if box else ()))

    def link(self, lesson: Lesson, run: Run) -> RunLink:
        return link_runs.link_for(self.parts(lesson)[0], run, lesson.settings.teams)

    def link_source(self, lesson: Lesson, run: Run) -> str:
        return link_runs.source_of(self.parts(lesson)[0], run, lesson.settings.teams)

    def link_plan(self, lesson: Lesson, run: Run) -> TradingPlan:
        return link_runs.link_plan(self.parts(lesson)[0], run)

    def countable(self, plan: TradingPlan) -> dict[str, int]:
        if plan.strips:
            raise BadInput(Reason.VALUES_ARE_PRINTED)
        return {each.word: each.copies or 0 for each in plan.in_play}

    def closed(self, plan: TradingPlan, played: Round) -> Round:
        if played.in_play:
            return played
        leftover = plan.strips.leftover if plan.strips else played.leftover
        return replace(played, in_play=tuple(each.word for each in plan.in_play), leftover=leftover)

    def cards_in(self, plan: TradingPlan, played: Round, previous: Round | None = None) -> TradingRoundCards:
        known = {each.word: each for each in (*plan.discarded, *plan.words, *plan.box)}
        words = tuple(known.get(word) or Word(word, word) for word in played.in_play) or plan.in_play
        closed = self.closed(plan, played)
        leftover = Counter(word for word in closed.leftover if word in closed.in_play)
        if not played.in_play:
            leftover &= Counter({each.word: each.copies or 0 for each in words})
        values = values_of(closed.in_play, leftover.elements())
        as_planned = words == plan.in_play and not plan.strips and not played.source
        spare = plan.spare if as_planned else leftover.total()
        balanced = _balanced(words, leftover, values, plan.rules)
        before = (previous and previous.in_play) or closed.in_play
        return TradingRoundCards(
            in_play=words,
            leftover=dict(leftover),
            values=values,
            counted=leftover.total(),
            spare=spare,
            balanced=balanced,
            cards=plan.pupils * plan.rules.hand + spare,
            put_in=tuple(word for word in closed.in_play if word not in before),
            taken_out=tuple(word for word in before if word not in closed.in_play),
        )

    def room_setup(self, lesson: Lesson, pupils: int) -> TradingSetup:
        (settings, box), plan = self.parts(lesson), self.plan(lesson, pupils)
        words, fixed = plan.box if box and plan.box else plan.words, bool(box) or settings.copies is not None
        if len(words) > WORDS_KEPT and plan.in_play:
            words, fixed = plan.in_play, True
        # Strips for a larger class leave too many cards over for a room, which deals afresh.
        in_play = () if plan.spare_hands else tuple(each.word for each in plan.in_play)
        return TradingSetup(
            players=(),
            minutes=lesson.settings.minutes,
            hand=settings.hand,
            teams=lesson.settings.teams,
            pack=settings.pack,
            words=words,
            copies=settings.copies or USUAL_COPIES,
            multipliers=settings.all_multipliers,
            coach=settings.coach,
            dialogue=settings.spoken_dialogue,
            planned=Planned(settings.seed, settings.is_unit, fixed, pupils * settings.hand, in_play),
        )

    def from_room(self, lesson: Lesson, before: TradingSetup, after: TradingSetup) -> LessonSettings:
        def changes(*names: str) -> dict[str, Any]:
            return {name: getattr(after, name) for name in names if getattr(after, name) != getattr(before, name)}

        old, fields = self.parts(lesson)[0], changes("hand", "multipliers", "coach", "pack", "words", "dialogue")
        game = self.edited(old, replace(old, **fields), set(fields))
        return replace(lesson.settings, game=game, **changes("minutes", "teams"))


def check_hand(cards: TradingRoundCards, rules: trading.Rules, hand: tuple[str, ...]) -> trading.Tally:
    if len(hand) != rules.hand:
        raise BadInput(Reason.WRONG_HAND_SIZE, hand=rules.hand, cards=len(hand))
    tally = trading.tally(hand, cards.values, rules)
    for each in cards.in_play:
        if each.copies and hand.count(each.word) > each.copies:
            raise BadInput(Reason.TOO_MANY_ALIKE, copies=each.copies, text=repr(each.word), word=each.word)
    return tally


def _is_pack_mended(before: TradingSettings, after: TradingSettings) -> bool:
    """Whether the teacher's words are mostly those of the pack that they replace, and so keep its dialogue."""
    if before.words is not None or not after.words or before.spoken_dialogue == after.spoken_dialogue:
        return False
    packed = {each.word for each in before.listed}
    return 2 * sum(each.word in packed for each in after.words) > len(after.words)


def _balanced(words: tuple[Word, ...], leftover: Counter[str], values: dict[str, int], rules: trading.Rules) -> bool:
    copies, hand = {each.word: each.copies or 0 for each in words}, rules.hand
    cheapest_first = sorted(values, key=values.__getitem__)
    collectable = [word for word in cheapest_first if copies[word] - leftover[word] >= hand]
    if hand < BALANCED_FROM or not collectable:
        return bool(collectable)
    cheap, dear = (trading.tally(cards, values, rules) for cards in (collectable[:1] * hand, cheapest_first[-hand:]))
    return cheap.score > dear.score


def _check_box(box: TradingBox) -> None:
    if box.cards:
        check_cards(box.cards)
    copies, sound = Counter({each.word: each.copies or 0 for each in box.cards}), True
    if deal := box.deal:
        sound = bool(deal.hands) and Counter(chain(deal.leftover, *deal.hands)) <= copies
    if not sound or not all(copies.values()):
        raise BadInput(Reason.MALFORMED, fault="a box must state its copies, and hold every card of its deal")
