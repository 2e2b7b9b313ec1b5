"""A report for an adult: each child's facts and words, the class's, and what to practice next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from swapfish.progress.learning import Learning, SumFact, Terms, Times, counted, fact_order, merged

# A fact that was hinted or missed is practiced until it has been found unaided so many times running.
SECURE_AFTER = 2

LeftOut = Literal["never-met", "never-approached", "no-swap"]


@dataclass(frozen=True, slots=True)
class ChildReport:
    label: str
    learning: Learning
    practice: tuple[Terms, ...]
    """The most troublesome first."""
    unmet: tuple[Terms, ...]
    """Pairs that have not come up."""
    left_out: LeftOut | None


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


def report_on(learnings: Sequence[Learning], labels: Mapping[str, str], hidden: Collection[str] = ()) -> Report:
    learnings = [each for each in learnings if each.animal not in hidden]
    children = tuple(_child(each, labels.get(each.animal, ""), hidden) for each in learnings)
    needing: dict[Terms, list[str]] = {}
    for child in children:
        for terms in child.practice:
            needing.setdefault(terms, []).append(child.learning.animal)
    in_order = sorted(needing, key=lambda terms: (-len(needing[terms]), fact_order(terms)))
    facts = merged(sorted((fact for each in learnings for fact in each.facts), key=lambda fact: fact.at))
    words = counted(word for each in learnings for word in each.words)
    sentences = counted(sentence for each in learnings for sentence in each.sentences)
    return Report(children, facts, tuple(Need(terms, tuple(needing[terms])) for terms in in_order), words, sentences)


def _child(learning: Learning, label: str, hidden: Collection[str]) -> ChildReport:
    shaky = [fact for fact in learning.facts if fact.difficulty and fact.streak < SECURE_AFTER]
    practice = tuple(fact.terms for fact in sorted(shaky, key=lambda fact: -fact.difficulty))
    met = {fact.terms for fact in learning.facts}
    shown = replace(learning, partners=tuple(each for each in learning.partners if each.what not in hidden))
    return ChildReport(label, shown, practice, tuple(p for p in learning.pairs if p not in met), _left_out(learning))


def _left_out(learning: Learning) -> LeftOut | None:
    if not learning.class_rounds:
        return None
    if not learning.partners:
        return "never-met"
    return "never-approached" if not learning.approached else None if learning.swaps else "no-swap"
