"""A class on the real server."""

from contextlib import ExitStack, contextmanager

from swapfish.rooms.animals import ANIMALS
from tests.rooms.playing import request
from tests.server.browsing import Browser


@contextmanager
def trading_class(url, pupils, *, tls=None, **game):
    """Yields the teacher, and a line for each pupil, with trading open."""
    with ExitStack() as stack:
        teacher = stack.enter_context(Browser(url, role="teacher", verify=tls or False))
        teacher.open({"kind": "class", "game": {"kind": "trading", "minutes": 5, "players": [], **game}})
        lines = []
        for number, animal in zip(range(pupils), ANIMALS, strict=False):
            with Browser(url, teacher.code, key_of(number), "pupil") as pupil:
                lines.append(stack.enter_context(pupil.line(**({"ssl": tls} if tls else {}))))
            assert said(lines[-1], kind="enter", animal=animal) is None
        teacher.move({"kind": "deal"})
        teacher.move({"kind": "start"})
        for line in lines:
            while not (line.view["game"] and screen_of(line)["badge"]):
                line.hear()
        yield teacher, lines


def key_of(number):
    return f"the-key-of-pupil-{number}"


def screen_of(line):
    return line.view["game"]["screen"]


def said(line, **command):
    """The code of the refusal or the trouble, or `None`."""
    return all_at_once([(line, command)])[0]


def all_at_once(steps):
    """Every command is sent before any answer is read."""
    sent = [(line, request(command)) for line, command in steps]
    for line, message in sent:
        line.send(message)
    answers = [line.answer(message) for line, message in sent]
    return [(problem := answer["trouble"] or answer["refusal"]) and problem["code"] for answer in answers]
