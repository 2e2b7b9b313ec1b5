"""The coach: what the planner would do with a pupil's hand, and why, as codes for a page to put into words."""

from dataclasses import dataclass
from typing import Literal

from swapfish.trading.evaluator import Evaluator
from swapfish.trading.quick_planner import MOST_ROUNDS, quick_planner
from swapfish.trading.rules import most_alike
from swapfish.trading.situation import Hand
from swapfish.trading.view import View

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
    evaluator = Evaluator(view, quick_planner, rounds_left)
    score, talk = evaluator.situation.score(view.hand), view.conversation
    if view.over:
        return Advice(score, None, None)
    if talk and talk.swap:
        return Advice(score, None, _judge(evaluator, (), ()))
    asked = talk.question.word if talk and talk.question and talk.question.seat != view.seat else None
    if len(evaluator.gets) > len(evaluator.gives):
        if asked in evaluator.spare:
            return Advice(score, None, _judge(evaluator, (asked,), ()))
        return Advice(score, _best_return(evaluator), None)
    return Advice(score, _best_wish(evaluator), None)


def _best_return(evaluator: Evaluator) -> Verdict | None:
    """Which card to give for one that has been promised."""
    cards = [card for card in evaluator.spare if card not in evaluator.gets]
    card = max(cards, key=lambda card: evaluator.gain([card]), default=None)
    return _judge(evaluator, (card,), ()) if card and evaluator.gain([card]) > 0 else None


def _best_wish(evaluator: Evaluator) -> Verdict | None:
    """The swap with the greatest gain times the chance that a partner agrees."""
    view, model = evaluator.view, evaluator.situation.model
    owed = len(evaluator.gives) > len(evaluator.gets)
    hopes = {}
    for word in dict.fromkeys(evaluator.unlike(evaluator.askable()).values()):
        for card in evaluator.gives[-1:] if owed else dict.fromkeys(evaluator.spare):
            gives = () if owed else (card,)
            if card != word and (gain := evaluator.gain(gives, [word])) > 0:
                chance = model.chance(*((view.hand.count(each), view.values[each]) for each in (card, word)))
                if chance or owed:
                    hopes[gives, (word,)] = gain * chance
    return _judge(evaluator, *max(hopes, key=hopes.__getitem__)) if hopes else None


def _judge(evaluator: Evaluator, gives: Hand, gets: Hand) -> Verdict:
    hand, gain = evaluator.after(gives, gets), evaluator.gain(gives, gets)
    reason, score = _reason(evaluator, hand, gain), evaluator.situation.score(hand)
    return Verdict((*evaluator.gives, *gives), (*evaluator.gets, *gets), gain > 0, reason, score, most_alike(hand))


def _reason(evaluator: Evaluator, hand: Hand, gain: int) -> Reason:
    before, situation = evaluator.view.hand, evaluator.situation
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
    unhurried = Evaluator(evaluator.view, quick_planner, MOST_ROUNDS).situation
    return (
        "too-late"
        if quick_planner(hand, unhurried) > quick_planner(before, unhurried) > quick_planner(before, situation)
        else "costly"
    )
