"""The Go Fish rules that a family or a teacher has made, kept under their device key."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from swapfish.api.call import Caller
from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import plain, read
from swapfish.games.gofish.setup import GoFishSetup, Stacks, Sums

KIND = "house-rules"
FORMAT = 1
LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class HouseRules:
    name: str
    sums: Sums
    target: int
    deck: Stacks
    max_set: int | None


@dataclass(frozen=True, slots=True)
class AllHouseRules:
    pass


@dataclass(frozen=True, slots=True)
class HouseRulesNamed:
    name: str


def kept(request: AllHouseRules, caller: Caller) -> tuple[HouseRules, ...]:
    """The last saved first. Those that are damaged, or of a later format, are left out but stay stored."""
    found = []
    for document in caller.store.documents.all(caller.owner, KIND).values():
        if isinstance(document, dict) and document.get("format") == FORMAT:
            with suppress(BadInput):
                found.append(read(HouseRules, document.get("rules"), "rules"))
    return tuple(found)


def keep(request: HouseRules, caller: Caller) -> tuple[HouseRules, ...]:
    """Replaces any rules of the same name. Refuses rules that two players could not be dealt."""
    rules = replace(request, name=" ".join(request.name.split()))
    if not (1 <= len(rules.name) <= LONGEST_NAME and rules.name.isprintable()):
        raise BadInput(Reason.RULES_NAME, most=LONGEST_NAME)
    GoFishSetup((), "standard", rules.target, rules.deck, rules.max_set, sums=rules.sums).for_people(2).deal(Random(0))
    caller.store.documents.put(caller.owner, KIND, rules.name, {"format": FORMAT, "rules": plain(rules)})
    return kept(AllHouseRules(), caller)


def forget(request: HouseRulesNamed, caller: Caller) -> tuple[HouseRules, ...]:
    caller.store.documents.delete(caller.owner, KIND, request.name)
    return kept(AllHouseRules(), caller)
