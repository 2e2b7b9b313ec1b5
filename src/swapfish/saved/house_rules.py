"""The Go Fish rules that a family or a teacher has made, as a document."""

from dataclasses import dataclass, replace
from random import Random

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, plain, read
from swapfish.games.gofish.setup import GoFishSetup, Stacks, Sums

FORMAT = 1
LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class HouseRules:
    name: str
    sums: Sums
    target: int
    deck: Stacks
    max_set: int | None


def checked_rules(given: HouseRules) -> HouseRules:
    """Refuses rules that two players could not be dealt."""
    rules = replace(given, name=" ".join(given.name.split()))
    if not (1 <= len(rules.name) <= LONGEST_NAME and rules.name.isprintable()):
        raise BadInput(Reason.RULES_NAME, most=LONGEST_NAME)
    GoFishSetup((), "standard", rules.target, rules.deck, rules.max_set, sums=rules.sums).for_people(2).deal(Random(0))
    return rules


def write_rules(rules: HouseRules) -> dict[str, Json]:
    return {"format": FORMAT, "rules": plain(rules)}


def read_rules(content: Json) -> HouseRules:
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise BadInput(Reason.MALFORMED, fault=f"these are not house rules of format {FORMAT}")
    rules: HouseRules = read(HouseRules, content.get("rules"), "rules")
    return rules
