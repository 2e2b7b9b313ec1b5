"""Groups of pupils who play on a fixed schedule: a Go Fish table, or two or three who trade."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations
from random import Random
from typing import Any

from school.devices import Device

SECONDS_PER_PUPIL = 3
TARGET, VALUES = 10, range(1, 10)

Move = tuple[Device, dict[str, Any], Sequence[Device]]
"""Who sends what, and who must then see it."""


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    acknowledged: list[str] = field(default_factory=list)
    refused: int = 0
    restarts: int = 0


class Group:
    def __init__(
        self, devices: Sequence[Device], choose: Callable[[Sequence[Device], Random], Move], seed: int
    ) -> None:
        self._devices, self._choose, self._rng = devices, choose, Random(seed)
        self._waiting: tuple[Callable[[], bool], asyncio.Future[None]] | None = None
        for device in devices:
            device.on_news = self._look

    async def play(self, start: float, ends: Callable[[], float], tally: Tally) -> None:
        """A move that is due while the last is unanswered waits, and the wait counts in its latency.

        Only a restart excuses the moves that came due during it.
        """
        period = SECONDS_PER_PUPIL / len(self._devices)
        due = start + self._rng.uniform(0, period)
        while due < ends():
            restarts = tally.restarts
            await asyncio.sleep(due - time.monotonic())
            await self._move(tally)
            late = time.monotonic() - due
            tally.latencies.append(late)
            due += period * (1 if tally.restarts == restarts else 1 + late // period)

    async def _move(self, tally: Tally) -> None:
        await self._connect()
        sender, command, affected = self._choose(self._devices, self._rng)
        name, before = secrets.token_hex(16), [_stage(each) for each in affected]
        connections = [each.connections for each in self._devices]

        def down() -> bool:
            return any(each.view is None for each in self._devices)

        def seen() -> bool:
            # A device that has come back was sent the whole view.
            returned = connections != [each.connections for each in self._devices]
            return returned or all(_stage(each) != old for each, old in zip(affected, before, strict=True))

        while name not in sender.answers:
            sender.send(name, command)  # again under the same id, if the server was killed
            await self._until(lambda: down() or (name in sender.answers and (sender.answers[name] or seen())))
            await self._connect()
        if sender.answers.pop(name):
            tally.refused += 1
        else:
            tally.acknowledged.append(name)

    async def _connect(self) -> None:
        while away := [device for device in self._devices if device.view is None]:
            await asyncio.gather(*(device.connect() for device in away))

    async def _until(self, condition: Callable[[], bool]) -> None:
        if not condition():
            self._waiting = condition, asyncio.get_running_loop().create_future()
            await self._waiting[1]

    def _look(self) -> None:
        if self._waiting and not self._waiting[1].done() and self._waiting[0]():
            self._waiting[1].set_result(None)


def fish(table: Sequence[Device], rng: Random) -> Move:
    if table[0].game["over"]:
        return table[0], {"kind": "again"}, table
    device = next(each for each in table if each.game["screen"]["task"] in ("lay", "ask"))
    screen = device.game["screen"]
    seat, hand = screen["table"]["seat"], screen["table"]["hand"]
    if screen["task"] == "ask":
        ask = {"kind": "ask", "seat": seat, "whom": rng.choice(screen["askable"]), "value": rng.choice(VALUES)}
        return device, ask, table
    groups = chain.from_iterable(combinations(hand, size) for size in range(2, len(hand) + 1))
    return device, {"kind": "lay", "seat": seat, "terms": next(each for each in groups if sum(each) == TARGET)}, table


def trade(pupils: Sequence[Device], rng: Random) -> Move:
    """Seven commands make a swap: a greeting, two wants, two answers and two confirmations."""
    markets = {device: device.game["screen"]["market"] for device in pupils}
    talk = next((market["conversation"] for market in markets.values() if market["conversation"]), None)
    if talk is None:
        pair = rng.sample(pupils, 2)
        return (
            pair[0],
            {"kind": "greet", "seat": markets[pair[0]]["seat"], "badge": pair[1].game["screen"]["badge"]},
            pair,
        )
    pair = [next(device for device in pupils if markets[device]["seat"] == seat) for seat in talk["seats"]]
    step = len(talk["lines"]) + len(talk["confirmed"])
    speaker = (0, 1, 1, 0, 0, 1)[step]
    command: dict[str, Any] = {"kind": "confirm", "seat": talk["seats"][speaker]}
    if step in (0, 2):
        command |= {"kind": "want", "word": rng.choice(markets[pair[1 - speaker]]["hand"])}
    elif step in (1, 3):
        command |= {"kind": "answer", "reply": "ok"}
    return pair[speaker], command, pair


def _stage(device: Device) -> tuple[int, ...]:
    """Differs after any move that the device takes part in."""
    game = device.game
    talk = game["screen"].get("market", {}).get("conversation")
    return game["game"], game["event_count"], len(talk["lines"]) + len(talk["confirmed"]) if talk else -1
