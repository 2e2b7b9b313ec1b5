"""Any order of console actions keeps every child's cards, sums and points, unless the teacher agreed to a loss."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

import pytest

from tests.rooms.classroom.school import School, fishing, market, swap_steps
from tests.rooms.playing import next_command

STEPS = 120
ACTIONS = ["remove", "readmit", "readmit", "release", "seat-bot", "give-back", "give-back"]


class Work(NamedTuple):
    hands: dict
    points: dict
    sums: Counter


def work_in(school):
    """Hands are those of games that have begun, read from the engines, since a pupil may have no device."""
    state, hands = school.room.state, {}
    for sitting in state.sittings.values():
        if sitting.table.begun and not sitting.table.over:
            seats = zip(sitting.pupils, sitting.table.game.hands, strict=True)
            hands |= {pupil: (sitting.number, hand) for pupil, hand in seats if pupil is not None}
    return Work(hands, {row["number"]: row["total"] for row in school.teacher.view["pupils"]}, state.ways)


def any_setup(rng):
    return rng.choice(
        [
            fishing("pairs-to-10", table_size=rng.randint(2, 4)),
            market(traders=rng.choice([0, 6]), teams=rng.randint(0, 3)),
        ]
    )


def console_command(school, rng):
    view = school.teacher.view
    pupil, table = rng.choice([row["number"] for row in view["pupils"]] or [1]), rng.randint(1, 4)
    same_game = view["setup"] | {"table_size": rng.randint(2, 4)}
    weighted = [
        (12, {"kind": "attend", "pupil": pupil, "action": rng.choice(ACTIONS)}),
        (4, {"kind": "move-pupil", "pupil": pupil, "to": table}),
        (1, {"kind": "step-out", "pupil": pupil}),
        (1, {"kind": "rename", "pupil": pupil, "name": "Ann"}),
        (1, {"kind": "set-table", "table": table, "bots": rng.randint(0, 2), "rules": None}),
        (2, {"kind": "deal", "table": table}),
        (1 if view["switches"]["playing"] else 12, {"kind": "deal"}),
        (4, {"kind": "start"}),
        (2, {"kind": "finish"}),
        (2, {"kind": "form-tables"}),
        (3, {"kind": "configure", "setup": rng.choice([same_game, view["setup"], any_setup(rng)])}),
        (1, {"kind": "show", "slide": rng.choice(["demo", "ways"])}),
        (0.3, {"kind": "next-class"}),
    ]
    return rng.choices([command for _, command in weighted], [weight for weight, _ in weighted])[0]


def assert_kept(school, before, agreed=None):
    after = work_in(school)
    hands, points = ({int(each) for each in (agreed or {}).get(key, "").split()} for key in ("hands", "points"))
    assert {pupil for pupil, hand in before.hands.items() if after.hands.get(pupil) != hand} == hands
    assert {pupil for pupil, total in before.points.items() if after.points.get(pupil, 0) != total} == points
    assert (before.sums - after.sums).total() == (agreed or {}).get("sums", 0)
    assert not after.sums - before.sums


def lead(school, rng):
    command, before, version = console_command(school, rng), work_in(school), school.room.version
    refusal, agreed = school.teacher.ask(**command), None
    if refusal:
        assert school.room.version == version
    if refusal and refusal["code"] == "would-lose" and rng.random() < 0.5:
        agreed = refusal["details"]
        assert school.teacher.ask(accept=agreed["loss"], **command) is None
    if command["kind"] == "finish":  # hands are scored, and points can only grow
        after = work_in(school)
        assert all(after.points[pupil] >= total for pupil, total in before.points.items())
        before = before._replace(hands={}, points=after.points)
    assert_kept(school, before, agreed)


def come_in(school, rng):
    """A newcomer, or a pupil whose seat waits, on a new device or beside a friend."""
    before = work_in(school)
    device = rng.choice(school.pupils) if rng.random() < 0.4 else school.device()
    door = device.view["desk"]["door"]
    if animals := door["waiting"] or door["animals"][: len(before.points) < 9]:
        device.send("enter", animal=rng.choice(animals))
        school.pupils += [device] * (device not in school.pupils)
    assert_kept(school, before)


def restart(school, rng):
    before, ending = work_in(school), school.teacher.view["market"]
    if rng.random() < 0.5:
        school.lobby.keep_checkpoint(school.room)
    school.restart()
    assert (work_in(school), school.teacher.view["market"]) == (before, ending)


def play(school, rng):
    """Our sums gains exactly what pupils lay."""
    before, laid = work_in(school), Counter()
    for pupil in school.pupils * 2:
        game = pupil.view["game"]
        if not game or game["screen"]["kind"] != "go-fish":
            continue
        command = next_command(game, rng) or {"kind": "again"}
        if pupil.send(**command) is None and command["kind"] == "lay":
            laid[tuple(sorted(command["terms"], reverse=True))] += 1
    traders = [each for each in school.pupils if (game := each.view["game"]) and game["screen"].get("badge")]
    with suppress(StopIteration):  # a hand of one word may have nothing to give
        for pupil, command in swap_steps(*rng.sample(traders, 2)) if len(traders) > 1 else ():
            pupil.send(**command)
    school.wait(rng.choice([0, 4]))
    assert work_in(school).sums == before.sums + laid


def assert_every_hand_can_be_played(school):
    state = school.room.state
    for pupil in state.roster.present:
        if (place := state.hand_of(pupil.number)) and state.rules.shared_table is None:
            assert state.roster.seating_of[pupil.number].table == place.table
    for number, sitting in state.sittings.items():
        for seat, pupil in enumerate(sitting.pupils):
            assert pupil is None or state.roster.places[pupil] == (number, seat)


@pytest.mark.parametrize("seed", range(16))
def test_work_is_kept(seed):
    rng = Random(seed)
    school = School(fishing("pairs-to-10", table_size=2) if seed % 4 else market(teams=2), rng.randint(1, 5), seed=seed)
    for step in rng.choices([lead, come_in, restart, play], [12, 3, 0.5, 4], k=STEPS):
        step(school, rng)
        assert_every_hand_can_be_played(school)
