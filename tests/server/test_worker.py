import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from swapfish import BadInput
from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.core.shapes import parse
from swapfish.server import fair_queue
from swapfish.server.worker import Worker
from tests.core.refusals import bad_input
from tests.platforms import posix_signals
from tests.server.held import crash, hang
from tests.server.serving import running
from tests.server.teaching import Teacher, granted, lesson

ROOT = Path(__file__).parents[2]
DOING = Problem.of(Reason.MAKING_KIT)


def with_worker(test):
    async def run():
        worker = Worker(60)
        try:
            await test(worker)
        finally:
            worker.stop()

    asyncio.run(run())


def test_one_other_process_does_job_after_job_whatever_they_raise(caplog):
    async def test(worker):
        first = await worker.run(DOING, os.getpid)
        with bad_input("malformed", "cut short"):
            await worker.run(DOING, parse, "[")
        with bad_input("failed", "making the kit failed"):
            await worker.run(DOING, divmod, 1, 0)
        assert await worker.run(DOING, os.getpid) == first != os.getpid()
        assert await asyncio.gather(*(worker.run(DOING, abs, -n) for n in range(5))) == [0, 1, 2, 3, 4]

    with_worker(test)
    assert "ZeroDivisionError" in caplog.text


def test_a_crash_refuses_its_own_job_and_not_the_one_that_waits():
    async def test(worker):
        jobs = worker.run(DOING, crash), worker.run(DOING, abs, -1)
        crashed, counted = await asyncio.gather(*jobs, return_exceptions=True)
        assert (type(crashed), crashed.code, counted) == (BadInput, "crashed", 1)

    with_worker(test)


def test_a_job_past_the_time_limit_is_stopped():
    async def test(worker):
        first = await worker.run(DOING, os.getpid)
        worker._seconds = 0.05
        with bad_input("too-slow", "making the kit took over 0.05 seconds"):
            await worker.run(DOING, hang)
        worker._seconds = 60
        assert await worker.run(DOING, os.getpid) != first

    with_worker(test)


def test_a_long_queue_is_refused_and_a_cancelled_job_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(fair_queue, "MOST_WAITING_BY_KEY", 1)

    async def test(worker):
        hanging = asyncio.create_task(worker.run(DOING, hang))
        await asyncio.sleep(0)
        with bad_input("busy"):
            await worker.run(DOING, abs, -1)
        hanging.cancel()
        with pytest.raises(asyncio.CancelledError):
            await hanging
        assert await worker.run(DOING, abs, -2) == 2

    with_worker(test)


# In the next two tests, the output ends only when every process that shares it has ended.


def test_a_busy_worker_ends_when_its_parent_is_killed():
    program = (
        "import asyncio; from swapfish.server.worker import Worker; from tests.server.held import hang; "
        "asyncio.run(Worker(60).run('hanging', hang))"
    )
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, stdout=subprocess.PIPE, text=True) as parent:
        try:
            assert parent.stdout.readline() == "busy\n"
        finally:
            parent.kill()
        assert parent.communicate(timeout=30) == ("", None)


@pytest.mark.parametrize("how", [pytest.param("ctrl-c", marks=posix_signals), "kill"])
def test_workers_end_quietly_with_the_server(how, tmp_path):
    group = {"process_group": 0} if how == "ctrl-c" else {}
    with running("--data", tmp_path, stderr=subprocess.PIPE, **group) as server, Teacher(server.url) as teacher:
        granted(teacher.post("api/plans", json=lesson()))
        if how == "kill":
            server.process.kill()
        else:
            os.killpg(server.process.pid, signal.SIGINT)  # as a terminal does
        assert server.process.communicate(timeout=30)[1] == ""


def test_the_server_starts_without_the_heavy_packages():
    program = "import sys, swapfish.cli, swapfish.server.server; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {"swapfish.server.runtime", "typst", "PIL", "python_calamine"} & set(loaded) == {"swapfish.server.runtime"}
