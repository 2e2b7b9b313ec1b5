"""Limits, other sites' pages, guessed codes, and letting other devices in."""

import asyncio
from random import Random
from types import SimpleNamespace

import ifaddr
import pytest
import segno
from websockets import ConnectionClosed, InvalidStatus

from swapfish.api.gate import Gate, Limits, Rate, TokenBuckets, TooOften
from swapfish.api.loading import Loader, Turns
from swapfish.games.registry import open_lobby, read_setup
from swapfish.rooms.lobby import device_of
from swapfish.rooms.room import NoRoom
from swapfish.server.network import LocalNetwork, lan_addresses
from tests.platforms import second_loopback
from tests.rooms.classroom.school import fishing
from tests.rooms.playing import KEY, MemoryStore, request
from tests.server.browsing import Browser
from tests.server.classes import key_of, said, trading_class
from tests.server.serving import STARTER_KEY, serving

SCHOOL = "203.0.113.7"


def test_a_token_bucket_gives_its_burst_and_then_its_rate():
    now = [0.0]
    buckets = TokenBuckets(Rate(2, 3), lambda: now[0])
    assert [buckets.take("a") for _ in range(4)] == [0, 0, 0, None]
    assert (buckets.take("b"), buckets.take("a", longest_wait=1)) == (0, 0.5)
    now[0] = 1
    assert [buckets.take("a") for _ in range(2)] == [0, None]


def test_guessing_is_slowed_for_right_and_wrong_codes_alike_but_the_school_is_never_shut_out():
    lobby = open_lobby(MemoryStore(), Random(0))
    ours, joined, theirs = (lobby.open_with(read_setup(fishing()), KEY, 0)["code"] for _ in range(3))
    runtime = SimpleNamespace(seconds=lambda: 0, sleep=asyncio.sleep, event=asyncio.Event)
    gate = Gate(Loader(lobby, runtime, Turns(runtime)), runtime, Limits(longest_wait=0))

    def tried(code, address=SCHOOL, key=key_of(0)):  # noqa: B008
        try:
            return asyncio.run(gate.admit(code, device_of(key), "pupil", address))[0].code
        except (NoRoom, TooOften) as refusal:
            return refusal.code

    gate.mark_known(ours, SCHOOL)
    assert tried(joined) == joined
    assert [tried("CCCCCC") for _ in range(150)] == ["no-class"] * 150  # one slip, polled
    assert [tried(f"X{guess:05}") for guess in range(101)] == ["no-class"] * 99 + ["too-many-guesses"] * 2
    assert tried(theirs) == "too-many-guesses"
    assert {tried(code.lower(), key=key_of(n)) for code in (ours, joined) for n in range(200)} == {ours, joined}
    assert tried(theirs, "203.0.113.8") == tried(theirs, key=KEY) == theirs


def test_a_device_that_floods_is_refused_while_its_classmates_play_on(tmp_path):
    with (
        serving(tmp_path, limits=Limits(requests=Rate(0.001, 20), openings=Rate(0.001, 2))) as url,
        trading_class(url, 3) as (teacher, lines),
        Browser(url, teacher.code, key_of(0), "pupil") as flood,
    ):
        answers = [flood.get(flood.room) for _ in range(25)]
        assert (answers[0].status_code, answers[-1].status_code, answers[-1].json()["code"]) == (200, 429, "too-often")
        with pytest.raises(ConnectionClosed):
            lines[0].beat()
        assert said(lines[1], kind="greet", seat=1, badge=lines[2].view["game"]["screen"]["badge"]) is None
        assert [flood.post("api/rooms", json=fishing()).status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize("message", ["{", "[]", '{"id": "1", "command": {"kind": "nothing"}}', "x" * 20_000])
def test_a_malformed_or_oversized_command_is_refused_clearly_and_the_room_plays_on(url, message):
    with trading_class(url, 2) as (teacher, lines), Browser(url, teacher.code, key_of(0), "pupil") as pupil:
        lines[0].socket.send(message)
        with pytest.raises(ConnectionClosed):
            lines[0].hear()
        answer = pupil.post(f"{pupil.room}/commands", content=message)
        assert (answer.status_code, answer.json()["code"]) in [(400, "malformed"), (413, "too-large")]
        assert len(answer.json()["message"]) < 120
        assert said(lines[1], kind="greet", seat=1, badge=lines[0].view["game"]["screen"]["badge"]) is None


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_command_the_server_even_with_the_key(url, origin):
    with trading_class(url, 2) as (teacher, _):
        path = f"{teacher.room}/commands"
        answer = teacher.post(path, json=request({"kind": "finish"}), headers={"Origin": origin})
        preflight = teacher.options(path, headers={"Origin": origin, "Access-Control-Request-Method": "POST"})
        assert (answer.status_code, preflight.status_code) == (403, 403)
        assert "access-control-allow-origin" not in preflight.headers
        with pytest.raises(InvalidStatus, match="403"), teacher.socket(origin=origin):
            pass
        assert not teacher.get(teacher.room, headers={"Origin": url.rstrip("/")}).json()["view"]["market"]["over"]


@pytest.mark.parametrize(
    "page", ["http://127.0.0.1:1/", "http://localhost:1/", "http://[::1]/", "http://a.localhost./", "http://0.0.0.0/"]
)
def test_a_qr_code_never_holds_a_loopback_address(page):
    closed, opened = (LocalNetwork(1, "", everywhere=each, addresses=lambda: ["192.0.2.5"]) for each in (False, True))
    assert closed.addresses(page, "#/join/CDF234").addresses == ()
    (address,) = opened.addresses(page, "#/join/CDF234").addresses
    expected = segno.make_qr("http://192.0.2.5:1/#/join/CDF234", error="m").matrix
    assert (address.url, [bytes(map(int, row)) for row in address.qr]) == ("http://192.0.2.5:1/", list(expected))


def test_the_teachers_own_computer_is_no_proof_that_the_network_works(tmp_path):
    network = LocalNetwork(1, "", addresses=lambda: ["192.0.2.5"])
    here = [network.is_here(each, "http://127.0.0.1:1/") for each in ("127.0.0.1", "::1", "192.0.2.5", "192.0.2.9")]
    assert here == [True, True, True, False]
    with serving(tmp_path) as url, Browser(url, role="teacher") as teacher:
        teacher.open({"kind": "class", "game": {"kind": "trading", "minutes": 1, "players": []}})

        def reached(page):
            return teacher.post(f"{teacher.room}/addresses", json={"page": page}).json()["reached"]

        # Behind a proxy every device comes from loopback, and only those that lead can be told apart.
        proxied = "https://school.example/"
        teacher.get(teacher.room, params={"as": "pupil"}).raise_for_status()
        assert reached(proxied) == 0
        with Browser(url, teacher.code, key_of(0), "pupil") as other:
            other.look()
        assert (reached(url), reached(proxied)) == (0, 1)


def test_the_computers_addresses_leave_out_loopback_and_put_the_wifi_first(monkeypatch):
    own = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.5"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in own.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["192.168.1.5", "172.17.0.1"]


def test_behind_a_proxy_the_teachers_own_address_comes_first():
    network = LocalNetwork(1, "", everywhere=True, addresses=lambda: ["192.0.2.5"])
    found = network.addresses("https://user:secret@school.example/games/index.html?x", "#/join/CDF234")
    assert [address.url for address in found.addresses] == ["https://school.example/games/", "http://192.0.2.5:1/"]


@second_loopback
def test_only_the_starter_lets_other_devices_in(tmp_path):
    # A second loopback address stands in for the Wi-Fi's.
    with serving(tmp_path, addresses=["127.0.0.2"]) as url, Browser(url, role="teacher") as teacher:
        teacher.open(fishing())

        def addresses():
            return teacher.post(f"{teacher.room}/addresses", json={"page": url}).json()["addresses"]

        assert teacher.post("api/network", json={"key": "a guess"}).json()["code"] == "not-the-starter"
        assert addresses() == []
        teacher.post("api/network", json={"key": STARTER_KEY}).raise_for_status()
        assert addresses()[0]["url"] == url.replace("127.0.0.1", "127.0.0.2")
        with Browser(addresses()[0]["url"], teacher.code, key_of(0), "pupil") as pupil, pupil.line() as line:
            assert said(line, kind="enter", animal="fox") is None
        assert len(teacher.look()["pupils"]) == 1
