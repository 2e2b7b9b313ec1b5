"""A teacher, a projector and pupils, each on a screen of their own."""

import re
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from copy import copy
from urllib.parse import urlsplit

from tests.browser.children import TASK, Fisher, Trader
from tests.browser.device import PHONE, SIZES
from tests.browser.selectors import OWN_SIGN, PUPIL, REPLY

OWN_KEY = "JSON.parse(localStorage.getItem('swapfish.1.key'))"
CALL = f"""([name, body]) => fetch(`api/calls/${{name}}`, {{
  method: "POST", headers: {{ "X-Swapfish-Key": {OWN_KEY} }}, body: JSON.stringify(body),
}}).then((response) => response.json())"""


def call(device, name, /, **body):
    device.until(lambda: device.page.evaluate(f"() => {OWN_KEY}"), "the page has no key")
    answer = device.page.evaluate(CALL, [name, body])
    assert answer["refusal"] is None
    return answer["result"]


def open_class(device, url, kind="go-fish", **settings):
    """The teacher's device, on the console of a new lesson with these settings."""
    teacher = device(url, SIZES["laptop"])
    call(teacher, "new-lesson", id="first", kind=kind, settings=settings)
    call(teacher, "lesson", lesson="first", change={"kind": "start-run", "run": "a", "played_on": "devices"})
    teacher.page.evaluate("() => { location.hash = '#/class/lesson/first/a' }")
    await_console(teacher)
    return teacher


def await_console(teacher):
    teacher.button("Switch to paper").wait_for()
    teacher.code = teacher.page.url.rpartition("/")[2]


def projector_of(teacher):
    """A second window of the teacher's browser."""
    projector = copy(teacher)
    with teacher.context.expect_page() as opened:
        teacher.tap("In a new window")
    projector.page = opened.value
    projector.page.get_by_role("navigation", name="Teacher's console").wait_for()
    return projector


def join(device, teacher, animal, size=PHONE):
    pupil = device(f"{teacher.url}#/join/{teacher.code}", size)
    choice = pupil.page.locator(f'button[aria-label="{animal}"]')
    choice.tap()
    choice.wait_for(state="detached")
    return pupil


def manage_pupil(teacher, animal, action):
    teacher.page.locator(PUPIL, has_text=re.compile(f"^{animal}")).tap()
    teacher.tap(action)
    teacher.page.wait_for_selector("[role=dialog]", state="detached")


def fish_to_the_end(pupils):
    fishers = [Fisher(pupil) for pupil in pupils]
    for _ in range(5000):
        tasks = [pupil.page.evaluate(TASK) for pupil in pupils]
        if set(tasks) == {"ending"}:
            return
        ready = [fisher for fisher, task in zip(fishers, tasks, strict=True) if task not in (None, "ending")]
        if ready:
            ready[0].step()
        else:
            pupils[0].page.wait_for_timeout(40)
    raise AssertionError("the game does not end")


def swap(first, second):
    """They meet, and each gives a card that the other lacks. Returns the two words."""
    one, other = Trader(first), Trader(second)
    one.greet(other)
    gets = next((word for word in other.hand if word not in one.hand), other.hand[0])
    gives = next(word for word in one.hand if word != gets)
    for asker, answerer, word in (one, second, gets), (other, first, gives):
        asker.wish(word).tap()
        answerer.page.locator(REPLY).first.tap()
    for pupil in first, second:
        pupil.tap("Swap!")
    for pupil in first, second:
        pupil.page.wait_for_selector(OWN_SIGN)
    return gives, gets


@contextmanager
def proxy_without_sockets(url):
    """Yields the address of a proxy for the server at `url`, and the list of sockets that it has refused."""
    server, refused = urlsplit(url), []

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection((server.hostname, server.port)) as behind:
                other = {self.request: behind, behind: self.request}
                while True:
                    for end in select.select(list(other), [], [])[0]:
                        data = end.recv(65536)
                        if end is self.request and b"upgrade: websocket" in data.lower():
                            refused.append(data)
                            end.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                            return
                        if not data:
                            return
                        other[end].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads, proxy.block_on_close = True, False
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}/", refused
        finally:
            proxy.shutdown()
