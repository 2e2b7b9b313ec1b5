"""A report for an adult: each child's facts and words, the class's, and what to practice next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from swapfish.progress.history import Habit, History
from swapfish.progress.learning import Learning, SumFact, Terms, Times, fact_order, most_first, together
from swapfish.progress.standing import Status
from swapfish.progress.suggesting import HomeGame, SuggestedGroup, home_game, suggested_groups

MOST_WRONG_SUMS = 12

LeftOut = Literal["never-met", "never-approached", "no-swap"]


@dataclass(frozen=True, slots=True)
class FactStatus:
    terms: Terms
    status: Status
    at_first: Status
    """At the end of the child's first day."""
    first_met: int
    last_met: int
    passed_over: int
    """The odd asks in which the child could have asked for it. They are among no fact's tries."""


@dataclass(frozen=True, slots=True)
class WrongSum:
    terms: Terms
    """As the child tried them."""
    target: int


@dataclass(frozen=True, slots=True)
class Span:
    games: int
    first: int
    last: int


@dataclass(frozen=True, slots=True)
class ChildReport:
    label: str
    learning: Learning
    practice: tuple[Terms, ...]
    """The most troublesome first. A known fact is here while its last try was a slip."""
    unmet: tuple[Terms, ...]
    """Pairs that have not come up."""
    left_out: LeftOut | None
    statuses: tuple[FactStatus, ...]
    """Of the facts that have been met."""
    habit: Habit | None
    wrong_sums: tuple[WrongSum, ...]
    """The latest first."""
    played: Span | None
    """Games of sums."""
    traded: Span | None
    first_day: int | None
    """Given once there has been a later one."""
    home_game: HomeGame | None


@dataclass(frozen=True, slots=True)
class Need:
    terms: Terms
    animals: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Report:
    children: tuple[ChildReport, ...]
    facts: tuple[SumFact, ...]
    needs: tuple[Need, ...]
    """The facts that most children need first."""
    words: tuple[Times, ...]
    sentences: tuple[Times, ...]
    groups: tuple[SuggestedGroup, ...]


def report_on(histories: Sequence[History], labels: Mapping[str, str], hidden: Collection[str] = ()) -> Report:
    children = tuple(
        _child(each, labels.get(each.animal, ""), hidden) for each in histories if each.animal not in hidden
    )
    learnings = [child.learning for child in children]
    needing: dict[Terms, list[str]] = {}
    for child in children:
        for terms in child.practice:
            needing.setdefault(terms, []).append(child.learning.animal)
    in_order = sorted(needing, key=lambda terms: (-len(needing[terms]), fact_order(terms)))
    statuses = {child.learning.animal: {fact.terms: fact.status for fact in child.statuses} for child in children}
    return Report(
        children,
        together(fact for each in learnings for fact in each.facts),
        tuple(Need(terms, tuple(needing[terms])) for terms in in_order),
        most_first(word for each in learnings for word in each.words),
        most_first(sentence for each in learnings for sentence in each.sentences),
        suggested_groups(statuses) if any(statuses.values()) else (),
    )


def _child(history: History, label: str, hidden: Collection[str]) -> ChildReport:
    learning, now, then = history.learning(), history.statuses(), history.then
    shaky = [terms for terms, status in now.items() if status == "learning"]
    slips = [terms for terms, status in now.items() if status == "known" and history.slipped(terms)]
    before = then.statuses if then else {}
    games = history.games
    return ChildReport(
        label,
        replace(learning, partners=tuple(each for each in learning.partners if each.what not in hidden)),
        practice=(*sorted(shaky, key=history.trouble, reverse=True), *slips),
        unmet=tuple(pair for pair in learning.pairs if pair not in now),
        left_out=_left_out(learning),
        statuses=tuple(
            FactStatus(each, now[each], before.get(each, "not-met"), *history.met(each), history.passed_over(each))
            for each in now
        ),
        habit=history.habit(),
        wrong_sums=tuple(WrongSum(*each) for each in history.wrong_sums()[:MOST_WRONG_SUMS]),
        played=_span([game.at for game in games]),
        traded=_span(history.traded),
        first_day=then.at if then else None,
        home_game=home_game(games, shaky) if games else None,
    )


def _span(times: list[int]) -> Span | None:
    return Span(len(times), min(times), max(times)) if times else None


def _left_out(learning: Learning) -> LeftOut | None:
    if not learning.class_rounds:
        return None
    if not learning.partners:
        return "never-met"
    return "never-approached" if not learning.approached else None if learning.swaps else "no-swap"
