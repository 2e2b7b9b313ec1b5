"""Coming into a class, and leaving it."""

from dataclasses import replace
from unicodedata import category, normalize

from swapfish.core.errors import Refused
from swapfish.core.shapes import quoted
from swapfish.games.trading.badges import MOST_SEATS
from swapfish.gofish.rules import MOST_PLAYERS
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.classroom import dealing
from swapfish.rooms.classroom.dealing import ClassDraft
from swapfish.rooms.classroom.facts import DEMONSTRATION, MARKET, Enrolled, Left
from swapfish.rooms.classroom.roster import Pupil
from swapfish.rooms.classroom.setup import LONGEST_NAME, MOST_PUPILS
from swapfish.rooms.classroom.state import ClassState
from swapfish.rooms.player import Player

# Joins emoji, and letters in some scripts. Other invisible characters can turn the text around them backwards.
_JOINERS = "\u200c\u200d"


def free_animals(state: ClassState) -> tuple[str, ...]:
    taken = {pupil.player.animal for pupil in state.roster.pupils.values()}
    for table, sitting in state.sittings.items():
        taken |= {player.animal for player in sitting.table.seats if table != DEMONSTRATION}
    return tuple(animal for animal in dict.fromkeys((*state.setup.animals, *ANIMALS)) if animal not in taken)


def most_on_a_device(state: ClassState) -> int:
    """Traders all act at once, so each needs a device."""
    return MOST_PLAYERS if state.setup.game.kind == "go-fish" else 1


def enter(draft: ClassDraft, device: str, animal: str, name: str) -> None:
    state, roster = draft.state, draft.state.roster
    sharing = roster.on(device)
    if animal not in ANIMALS:
        raise Refused("animal", f"there is no animal {quoted(animal)}")
    if any(pupil.player.animal == animal for pupil in sharing):
        return  # a double tap
    if len(sharing) >= most_on_a_device(state):
        raise Refused("device-full", "no more pupils can play on this device")
    if waiting := next((each for each in roster.present if each.player.animal == animal and not each.device), None):
        _take_up(draft, replace(waiting, device=device, player=replace(waiting.player, bot=None)), sharing)
        return
    if not sharing and any(pupil.device == device for pupil in roster.pupils.values()):
        raise Refused("removed", "the teacher has taken this device out of the game")
    if state.switches.locked:
        raise Refused("locked", "the teacher has closed the room to newcomers")
    market = state.game_at(MARKET)
    if len(roster.pupils) >= MOST_PUPILS or (market and len(market.seats) >= MOST_SEATS):
        raise Refused("class-full", f"a class has at most {MOST_PUPILS} pupils", most=MOST_PUPILS)
    if animal not in free_animals(state):
        raise Refused("animal-taken", "someone else has just taken that animal")
    player = Player(animal, name=tidy_name(name), help=state.setup.help)
    pupil = Pupil(roster.next_number, player, device, dealing.smallest_team(state))
    draft.add(Enrolled(pupil))
    dealing.seat(draft, pupil)


def rename(draft: ClassDraft, pupil: Pupil, name: str) -> None:
    draft.add(Enrolled(replace(pupil, player=replace(pupil.player, name=tidy_name(name)))))


def leave(draft: ClassDraft, pupil: Pupil) -> None:
    draft.add(Left(pupil.number))
    dealing.vacate(draft, pupil.number)
    dealing.unseat(draft, pupil.number)


def tidy_name(name: str) -> str:
    spaced = " ".join(normalize("NFC", name).split())
    tidy = "".join(each for each in spaced if each in _JOINERS or category(each) not in ("Cc", "Cf", "Cs")).strip()
    if len(tidy) > LONGEST_NAME:
        raise Refused("long-name", f"a name has at most {LONGEST_NAME} letters", most=LONGEST_NAME)
    return tidy


def _take_up(draft: ClassDraft, pupil: Pupil, sharing: tuple[Pupil, ...]) -> None:
    draft.add(Enrolled(pupil))
    if not sharing:
        return
    if draft.state.settled:
        dealing.move(draft, (pupil.number,), draft.state.roster.seating_of[sharing[0].number].table)
    else:
        dealing.form_tables(draft)
