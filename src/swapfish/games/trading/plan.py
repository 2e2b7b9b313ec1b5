"""The one plan of a trading lesson, for a class of any size: its cards, their deal, and what is left to print."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from swapfish import trading
from swapfish.core.errors import BadInput, Problem
from swapfish.core.reasons import Reason
from swapfish.games.trading.settings import PrintedDeal, Procedure, Sorted, TradingBox, TradingSettings
from swapfish.games.trading.stacks import ABOUT_TEN, cards_in, with_copies
from swapfish.lessons.rules import LessonPlan
from swapfish.trading.deck import FEWEST_LEFTOVER, IDEAL_LEFTOVER
from swapfish.trading.rules import SMALLEST_HAND
from swapfish.words.planner import Multiplier
from swapfish.words.script import Script, script_for
from swapfish.words.suiting import unsuited
from swapfish.words.word import MOST_COPIES, USUAL_COPIES, Word


@dataclass(frozen=True, slots=True)
class BoxChanges:
    """How the box differs from what the lesson now needs. A retyped word is one added and one removed."""

    added: tuple[Word, ...]
    changed: tuple[Word, ...]
    """With another picture or hint."""
    removed: tuple[Word, ...]
    new_cards: tuple[Word, ...]
    """Each with the copies to print. None may be needed, if words were only removed."""


@dataclass(frozen=True, slots=True)
class TradingPlan(LessonPlan):
    rules: trading.Rules
    suggested: tuple[Multiplier, ...]
    procedure: Procedure
    words: tuple[Word, ...]
    """The lesson's, as they are now."""
    box: tuple[Word, ...]
    """The cards that were printed, or else those that will be, each with its copies."""
    script: Script
    """For those words and cards."""
    in_play: tuple[Word, ...] = ()
    taken_out: tuple[Word, ...] = ()
    """The stacks that stay in the box."""
    left_out: tuple[Word, ...] = ()
    """Words that have no cards, since the class does not need them."""
    cards: int = 0
    spare: int = 0
    """The cards that are over after the deal."""
    strips: PrintedDeal | None = None
    """For the procedure of that name. Its leftovers are set aside in every round, and give the values."""
    spare_hands: int = 0
    """Strips that a smaller class does not need."""
    changes: BoxChanges | None = None
    discarded: tuple[Word, ...] = ()
    """Old stacks that leave the box, since the last printing dropped or replaced them."""
    kind: Literal["trading"] = "trading"


def plan_for(settings: TradingSettings, box: TradingBox | None, pupils: int) -> TradingPlan:
    words = settings.listed
    script = script_for(settings.spoken_dialogue, (*(box.cards if box else ()), *words))
    plan = TradingPlan(pupils, None, (), settings.rules, settings.suggested, settings.procedure, words, (), script)
    try:
        if box:
            plan = replace(plan, box=_as_spoken_now(box.cards, words), changes=_changes(settings, box, pupils))
        cards = box or new_box(settings, pupils)
        plan = replace(plan, box=plan.box or cards.cards)
        names, strips = _in_play(settings, cards, pupils)
    except BadInput as error:
        too_large = box and cards_in(box.cards) < pupils * settings.hand
        problem = _too_large(settings, plan.box, pupils) if too_large else error.problem
        return replace(plan, problem=problem, warnings=tuple(_warnings(plan)))
    in_play = tuple(each for each in plan.box if each.word in names)
    left_out = set(cards.left_out)
    plan = replace(
        plan,
        in_play=in_play,
        taken_out=tuple(each for each in plan.box if each.word not in names),
        left_out=tuple(each for each in words if each.word in left_out),
        cards=cards_in(in_play),
        spare=cards_in(in_play) - pupils * settings.hand,
        strips=strips,
        spare_hands=len(strips.hands) - pupils if strips else 0,
    )
    return replace(
        plan, warnings=(*_warnings(plan), *unsuited(settings.spoken_dialogue, settings.pack, settings.words))
    )


def new_box(settings: TradingSettings, pupils: int) -> TradingBox:
    """All that a class of this size needs."""
    dealer, words = settings.dealer(pupils), settings.listed
    if settings.copies is None:
        return _box_of(settings, dealer.to_print(words, every_word=settings.is_unit), pupils)
    return _box_of(settings, dealer.pick(words, settings.copies), pupils)


def mended_box(settings: TradingSettings, box: TradingBox, pupils: int) -> TradingBox:
    """With the lesson's words as they are now, and enough cards for the class. A stack that is still good is kept."""
    had, known, dealer = {each.word: each for each in box.cards}, set(box.left_out), settings.dealer(pupils)
    usual = Counter(each.copies or 0 for each in box.cards).most_common(1)[0][0] if box.cards else USUAL_COPIES
    words = settings.listed
    copies = {each.word: had[each.word].copies or 0 for each in words if each.word in had}
    added = [each for each in words if each.word not in had and each.word not in known]
    if not copies or len(added) * usual > 2 * dealer.needed:
        return new_box(settings, pupils)
    copies |= {each.word: each.copies or usual for each in added}
    if sum(copies.values()) < dealer.needed + FEWEST_LEFTOVER:
        for each in words:
            if each.word not in copies and sum(copies.values()) < dealer.needed + FEWEST_LEFTOVER:
                copies[each.word] = each.copies or usual
    if sum(copies.values()) < dealer.needed + FEWEST_LEFTOVER:
        for _ in range(dealer.needed + IDEAL_LEFTOVER - sum(copies.values())):
            thinnest = min(copies, key=copies.__getitem__)
            copies[thinnest] = min(MOST_COPIES, copies[thinnest] + 1)
    if max(copies.values()) < settings.hand:
        copies = dict.fromkeys(copies, settings.hand)
    cards = tuple(replace(each, copies=copies[each.word]) for each in words if each.word in copies)
    if not _to_print(box.cards, cards) and len(cards) == len(box.cards) and not _strips_fail(settings, box, pupils):
        return box
    whole = cards_in(cards) - dealer.needed in ABOUT_TEN
    in_play = dealer.from_box(cards) if whole else dealer.pick(cards, first=[each.word for each in added])
    return _box_of(settings, cards, pupils, in_play)


def discarded(before: TradingBox, after: TradingBox) -> tuple[Word, ...]:
    now = {each.word: each for each in after.cards}
    return tuple(each for each in before.cards if each.word not in now or _looks_other(each, now[each.word]))


def own_box(settings: TradingSettings, cards: Sequence[Word]) -> TradingBox:
    have = {each.word for each in cards}
    missing = tuple(each.word for each in settings.listed if each.word not in have)
    return TradingBox(with_copies(cards, settings.copies or USUAL_COPIES), missing)


def with_deal(settings: TradingSettings, box: TradingBox, pupils: int) -> TradingBox:
    """Holding the deal whose values a kit for this class prints."""
    return replace(box, deal=_in_play(settings, box, pupils)[1] or box.deal)


def _box_of(
    settings: TradingSettings, cards: tuple[Word, ...], pupils: int, in_play: Sequence[Word] = ()
) -> TradingBox:
    names = tuple(each.word for each in in_play or cards)
    return replace(own_box(settings, cards), sorted=Sorted(pupils, settings.hand, settings.seed, names))


def _in_play(settings: TradingSettings, box: TradingBox, pupils: int) -> tuple[set[str], PrintedDeal | None]:
    if settings.procedure == "strips" and box.deal:
        if _strips_fail(settings, box, pupils):
            hands = box.deal.hands
            raise BadInput(Reason.OTHER_STRIPS, strips=len(hands), hand=len(hands[0]))
        return {*box.deal.leftover, *(word for hand in box.deal.hands for word in hand)}, box.deal
    dealer, kept = settings.dealer(pupils), box.sorted
    if kept and (kept.pupils, kept.hand, kept.seed) == (pupils, settings.hand, settings.seed):
        stacks = tuple(each for each in box.cards if each.word in kept.words)
    else:
        stacks = dealer.from_box(box.cards)
    game = dealer.deal(stacks)
    return set(game.values), PrintedDeal(game.hands, game.leftover) if settings.procedure == "strips" else None


def _strips_fail(settings: TradingSettings, box: TradingBox, pupils: int) -> bool:
    if settings.procedure != "strips" or box.deal is None:
        return False
    return len(box.deal.hands) < pupils or len(box.deal.hands[0]) != settings.hand


def _as_spoken_now(cards: Sequence[Word], words: Sequence[Word]) -> tuple[Word, ...]:
    """What pupils say is not on the card, so mending it needs no printing."""
    now = {each.word: each for each in (*cards, *words)}
    return tuple(replace(each, spoken=now[each.word].spoken, forms=now[each.word].forms) for each in cards)


def _looks_other(printed: Word, word: Word) -> bool:
    return (printed.picture, printed.hint or None) != (word.picture, word.hint or None)


def _to_print(had: Sequence[Word], wanted: Sequence[Word]) -> tuple[Word, ...]:
    old = {each.word: each for each in had}
    kept = (old[each.word] for each in wanted if each.word in old and not _looks_other(old[each.word], each))
    good = {each.word: each.copies or 0 for each in kept}
    more = ((each, (each.copies or 0) - good.get(each.word, 0)) for each in wanted)
    return tuple(replace(each, copies=count) for each, count in more if count > 0)


def _changes(settings: TradingSettings, box: TradingBox, pupils: int) -> BoxChanges | None:
    had, words = {each.word: each for each in box.cards}, {each.word: each for each in settings.listed}
    known, new_cards = had.keys() | set(box.left_out), tuple[Word, ...]()
    with suppress(BadInput):
        mended = mended_box(settings, box, pupils)
        # Strips are dealt afresh, so none of the old ones can be kept.
        new_cards = _to_print(() if settings.procedure == "strips" and mended != box else box.cards, mended.cards)
    changes = BoxChanges(
        added=tuple(each for word, each in words.items() if word not in known),
        changed=tuple(each for word, each in words.items() if word in had and _looks_other(had[word], each)),
        removed=tuple(each for word, each in had.items() if word not in words),
        new_cards=new_cards,
    )
    return changes if changes.added or changes.changed or changes.removed or new_cards else None


def _too_large(settings: TradingSettings, box: Sequence[Word], pupils: int) -> Problem:
    cards = cards_in(box)
    return Problem.of(Reason.BOX_TOO_SMALL, cards=cards, most=cards // settings.hand, pupils=pupils)


def _warnings(plan: TradingPlan) -> Iterator[Problem]:
    rules, changes = plan.rules, plan.changes
    if changes and (changes.added or changes.changed or changes.removed):
        yield Problem.of(Reason.WORDS_CHANGED)
    if rules.hand == SMALLEST_HAND:
        yield Problem.of(Reason.HANDS_OF_THREE)
    if plan.in_play and plan.spare < FEWEST_LEFTOVER:
        yield Problem.of(Reason.FEW_SPARE_CARDS, spare=plan.spare)
    for more in range(2, rules.hand + 1):
        if (high := rules.multiplier(more - 1)) > (low := rules.multiplier(more)):
            yield Problem.of(Reason.FALLING_MULTIPLIERS, fewer=more - 1, high=high, more=more, low=low)
            break
