"""The coach: what the planner would do with a pupil's hand, and why, as codes for a page to put into words."""

from dataclasses import dataclass
from typing import Literal

from swapfish.trading.pocket import MOST_ROUNDS, pocket
from swapfish.trading.rules import most_alike
from swapfish.trading.situation import Hand
from swapfish.trading.view import View
from swapfish.trading.weighing import Scales

Reason = Literal[
    # For a good swap.
    "bonus",  # it earns a higher multiplier
    "points",  # it scores more
    "match",  # it scores no more now, but brings a bonus nearer
    "later",  # it scores no more now, but leaves cards that trade better
    # For any other.
    "even",  # nothing changes: do it as a favour, if you like
    "breaks",  # it breaks up matching cards that are worth more than it brings
    "too-late",  # it makes a match, but too little time is left to earn back the points
    "costly",  # it makes a match, but costs more points than the match is worth
    "fewer",  # it scores less
    "stuck",  # it scores no less now, but leaves cards that trade worse
]


@dataclass(frozen=True, slots=True)
class Verdict:
    gives: tuple[str, ...]
    gets: tuple[str, ...]
    good: bool
    reason: Reason
    score: int
    """After the swap."""
    alike: int
    """The largest group after the swap."""


@dataclass(frozen=True, slots=True)
class Advice:
    score: int
    """Of the hand as it is."""
    suggested: Verdict | None
    """Ask for the last of its `gets`, and spare the last of its `gives`. `None` means keep what you have."""
    proposed: Verdict | None
    """The swap to confirm, or the one that "OK" would complete. While there is one, nothing is suggested."""


def advise(view: View, rounds_left: int) -> Advice:
    """`rounds_left` is about how many more partners there is time for."""
    scales = Scales(view, pocket, rounds_left)
    score, talk = scales.situation.score(view.hand), view.conversation
    if view.over:
        return Advice(score, None, None)
    if talk and talk.swap:
        return Advice(score, None, _judge(scales, (), ()))
    asked = talk.question.word if talk and talk.question and talk.question.seat != view.seat else None
    if len(scales.gets) > len(scales.gives):
        if asked in scales.spare:
            return Advice(score, None, _judge(scales, (asked,), ()))
        return Advice(score, _best_return(scales), None)
    return Advice(score, _best_wish(scales), None)


def _best_return(scales: Scales) -> Verdict | None:
    """Which card to give for one that has been promised."""
    cards = [card for card in scales.spare if card not in scales.gets]
    card = max(cards, key=lambda card: scales.gain([card]), default=None)
    return _judge(scales, (card,), ()) if card and scales.gain([card]) > 0 else None


def _best_wish(scales: Scales) -> Verdict | None:
    """The swap with the greatest gain times the chance that a partner agrees."""
    view, market = scales.view, scales.situation.market
    owed = len(scales.gives) > len(scales.gets)
    hopes = {}
    for word in dict.fromkeys(scales.unlike(scales.askable()).values()):
        for card in scales.gives[-1:] if owed else dict.fromkeys(scales.spare):
            gives = () if owed else (card,)
            if card != word and (gain := scales.gain(gives, [word])) > 0:
                chance = market.chance(*((view.hand.count(each), view.values[each]) for each in (card, word)))
                if chance or owed:
                    hopes[gives, (word,)] = gain * chance
    return _judge(scales, *max(hopes, key=hopes.__getitem__)) if hopes else None


def _judge(scales: Scales, gives: Hand, gets: Hand) -> Verdict:
    hand, gain = scales.after(gives, gets), scales.gain(gives, gets)
    reason, score = _reason(scales, hand, gain), scales.situation.score(hand)
    return Verdict((*scales.gives, *gives), (*scales.gets, *gets), gain > 0, reason, score, most_alike(hand))


def _reason(scales: Scales, hand: Hand, gain: int) -> Reason:
    before, situation = scales.view.hand, scales.situation
    points = situation.score(hand) - situation.score(before)
    matches = sum(map(hand.count, hand)) - sum(map(before.count, before))
    if gain > 0:
        if points > 0:
            return "bonus" if situation.factors[most_alike(hand)] > situation.factors[most_alike(before)] else "points"
        return "match" if matches > 0 else "later"
    if gain == 0 and points == 0:
        return "even"
    if matches < 0:
        return "breaks"
    if points >= 0:
        return "stuck"
    if matches == 0:
        return "fewer"
    unhurried = Scales(scales.view, pocket, MOST_ROUNDS).situation
    return "too-late" if pocket(hand, unhurried) > pocket(before, unhurried) > pocket(before, situation) else "costly"
