"""A center: a tablet that runs itself. Children tap their animals, get a table, and make way for the next."""

from collections.abc import Collection
from dataclasses import replace

from swapfish.core.errors import Refused
from swapfish.core.reasons import Reason
from swapfish.rooms.classroom import joining, seats
from swapfish.rooms.classroom.commands import Gather
from swapfish.rooms.classroom.facts import Arranged, Enrolled
from swapfish.rooms.classroom.state import ClassDraft, ClassState


def gather(draft: ClassDraft, device: str, wish: Gather, online: Collection[str]) -> None:
    """A child who was left at another tablet is taken from it, unless a game is going on there."""
    state, animals = draft.state, tuple(dict.fromkeys(wish.animals))
    _check(state, animals)
    pupils = state.roster.pupils.values()
    elsewhere = [each for each in pupils if each.player.animal in animals and (each.device != device or each.removed)]
    if any(each.device in online and not each.removed and state.hand_of(each.number) for each in elsewhere):
        raise Refused(Reason.ANIMAL_TAKEN)
    if not state.settled:
        draft.add(Arranged(state.roster.plan, settled=True), "automatic")
    for place in filter(None, (state.hand_of(each.number) for each in state.roster.on(device))):
        seats.end(draft, place.table)
    for pupil in (*elsewhere, *(each for each in state.roster.on(device) if each.player.animal not in animals)):
        joining.leave(draft, pupil)
    staying = {each.player.animal for each in draft.state.roster.on(device)}
    for animal in (each for each in animals if each not in staying):
        draft.add(Enrolled(joining.newcomer(draft.state, device, animal)))
    if animals:
        party = tuple(each.number for each in draft.state.roster.on(device))
        state.rules.deal_party(draft, party, wish.level, taught=wish.taught)
        if not state.switches.playing:
            draft.add(replace(state.switches, playing=True), "automatic")


def _check(state: ClassState, animals: tuple[str, ...]) -> None:
    if not state.setup.center or not set(animals) <= set(state.class_animals):
        raise Refused(Reason.TEACHERS_ONLY)
    if state.switches.frozen:
        raise Refused(Reason.FROZEN)
    if animals and state.switches.locked:
        raise Refused(Reason.LOCKED)
    if len(animals) > state.rules.most_on_a_device:
        raise Refused(Reason.DEVICE_FULL)
