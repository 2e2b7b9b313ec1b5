"""Listing, keeping and forgetting house rules."""

from contextlib import suppress
from dataclasses import dataclass

from swapfish.api.call import Caller
from swapfish.core.errors import BadInput
from swapfish.saved.house_rules import HouseRules, checked_rules, read_rules, write_rules
from swapfish.saved.kinds import HOUSE_RULES


@dataclass(frozen=True, slots=True)
class AllHouseRules:
    pass


@dataclass(frozen=True, slots=True)
class HouseRulesNamed:
    name: str


def kept(request: AllHouseRules, caller: Caller) -> tuple[HouseRules, ...]:
    """The last saved first. Those that are damaged, or of a later format, are left out but stay stored."""
    found = []
    for content in caller.store.documents.all(caller.owner, HOUSE_RULES).values():
        with suppress(BadInput):
            found.append(read_rules(content))
    return tuple(found)


def keep(request: HouseRules, caller: Caller) -> tuple[HouseRules, ...]:
    """Replaces any rules of the same name."""
    rules = checked_rules(request)
    caller.store.documents.put(caller.owner, HOUSE_RULES, rules.name, write_rules(rules), caller.now)
    return kept(AllHouseRules(), caller)


def forget(request: HouseRulesNamed, caller: Caller) -> tuple[HouseRules, ...]:
    caller.store.documents.delete(caller.owner, HOUSE_RULES, request.name, caller.now)
    return kept(AllHouseRules(), caller)
