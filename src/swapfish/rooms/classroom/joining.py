"""Coming into a class, and leaving it."""

from collections import Counter
from dataclasses import replace
from unicodedata import category, normalize

from swapfish.core.errors import Refused
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import quoted
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.classroom import seats
from swapfish.rooms.classroom.facts import DEMONSTRATION, Enrolled, Left, Recalled
from swapfish.rooms.classroom.roster import Pupil
from swapfish.rooms.classroom.setup import LONGEST_NAME, MOST_PUPILS
from swapfish.rooms.classroom.state import ClassDraft, ClassState
from swapfish.rooms.player import Help, Player

# Joins emoji, and letters in some scripts. Other invisible characters can turn the text around them backwards.
_JOINERS = "\u200c\u200d"


def free_animals(state: ClassState) -> tuple[str, ...]:
    taken = {pupil.player.animal for pupil in state.roster.pupils.values()}
    for number, sitting in state.sittings.items():
        seated = zip(sitting.table.seats, sitting.table.pupils, strict=True)
        taken |= {player.animal for player, pupil in seated if pupil is None and number != DEMONSTRATION}
    return tuple(animal for animal in dict.fromkeys((*state.class_animals, *ANIMALS)) if animal not in taken)


def enter(draft: ClassDraft, device: str, animal: str, name: str) -> None:
    state, roster = draft.state, draft.state.roster
    sharing = roster.on(device)
    if animal not in ANIMALS:
        raise Refused(Code.ANIMAL, f"there is no animal {quoted(animal)}")
    if any(pupil.player.animal == animal for pupil in sharing):
        return  # a double tap
    if len(sharing) >= state.rules.most_on_a_device:
        raise Refused(Reason.DEVICE_FULL)
    if waiting := next((each for each in roster.present if each.player.animal == animal and not each.device), None):
        draft.add(Enrolled(replace(waiting, device=device, player=replace(waiting.player, bot=None))))
        if sharing:
            state.rules.seat_beside(draft, waiting, sharing[0])
        return
    if not sharing and any(pupil.device == device for pupil in roster.pupils.values()):
        raise Refused(Reason.REMOVED)
    if state.switches.locked or state.setup.center:
        raise Refused(Reason.LOCKED)
    if len(roster.pupils) >= MOST_PUPILS or state.rules.full(state):
        raise Refused(Reason.CLASS_FULL, most=MOST_PUPILS)
    if animal not in free_animals(state):
        raise Refused(Reason.ANIMAL_TAKEN)
    pupil = newcomer(state, device, animal, tidy_name(name))
    draft.add(Enrolled(pupil))
    state.rules.seat(draft, pupil)


def newcomer(state: ClassState, device: str, animal: str, name: str = "") -> Pupil:
    player = Player(animal, name=name, help=help_for(state, animal))
    return Pupil(state.roster.next_number, player, device, _smallest_team(state))


def help_for(state: ClassState, animal: str) -> Help:
    """A child's own help comes before the lesson's."""
    return state.familiar(animal).help or state.setup.help


def recall(draft: ClassDraft, recalled: Recalled) -> None:
    """Pupils who are here already take up what has changed for them."""
    before = draft.state
    draft.add(recalled, "automatic")
    regrouped = False
    for pupil in before.roster.pupils.values():
        animal = pupil.player.animal
        was, now, help_now = before.familiar(animal), draft.state.familiar(animal), help_for(draft.state, animal)
        if now.help != was.help and pupil.player.help != help_now:
            draft.add(Enrolled(replace(pupil, player=replace(pupil.player, help=help_now))), "automatic")
        regrouped |= now.table != was.table
    if regrouped:
        before.rules.regrouped(draft)


def rename(draft: ClassDraft, pupil: Pupil, name: str) -> None:
    draft.add(Enrolled(replace(pupil, player=replace(pupil.player, name=tidy_name(name)))))


def leave(draft: ClassDraft, pupil: Pupil) -> None:
    draft.add(Left(pupil.number))
    seats.vacate(draft, pupil.number)
    draft.state.rules.unseat(draft, pupil.number)


def tidy_name(name: str) -> str:
    spaced = " ".join(normalize("NFC", name).split())
    tidy = "".join(each for each in spaced if each in _JOINERS or category(each) not in ("Cc", "Cf", "Cs")).strip()
    if len(tidy) > LONGEST_NAME:
        raise Refused(Reason.LONG_NAME, most=LONGEST_NAME)
    return tidy


def _smallest_team(state: ClassState) -> int | None:
    sizes = Counter(pupil.team for pupil in state.roster.present)
    return min(range(state.setup.game.team_count), key=sizes.__getitem__, default=None)
