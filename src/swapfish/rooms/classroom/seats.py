"""Ending a class's games, and giving their seats to bots."""

from collections.abc import Iterator
from itertools import cycle

from swapfish.core.game import End
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.classroom.facts import AtTable, SeatTaken
from swapfish.rooms.classroom.state import ClassDraft, ClassState
from swapfish.rooms.player import Player


def end(draft: ClassDraft, table: int) -> None:
    if game := draft.state.game_at(table):
        draft.add(AtTable(table, game.moved(End())))


def vacate(draft: ClassDraft, number: int) -> None:
    state = draft.state
    if place := state.roster.places.get(number):
        bot = Player(next(spare_animals(state, place.table)), state.rules.stand_in)
        draft.add(SeatTaken(place.table, place.seat, None, bot), "automatic")
        if not any(draft.state.sittings[place.table].pupils):
            end(draft, place.table)


def spare_animals(state: ClassState, table: int | None = None) -> Iterator[str]:
    """For bots: from the end of the list, which pupils reach last. A saved class's own come only after all others."""
    seats = state.sittings[table].table.seats if table is not None else ()
    taken = {pupil.player.animal for pupil in state.roster.pupils.values()} | {player.animal for player in seats}
    free = [animal for animal in reversed(ANIMALS) if animal not in taken]
    return cycle(sorted(free, key=set(state.class_animals).__contains__) or ANIMALS)
