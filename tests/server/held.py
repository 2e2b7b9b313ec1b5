"""Jobs for a worker process, which imports this module by its name."""

import os
import signal
import threading


def held(gate, job, *arguments):
    """Tells the test's end of the pipe which process this is, and does the job when the test says so."""
    gate.send(os.getpid())
    gate.recv()
    return job(*arguments)


def crash():
    os.kill(os.getpid(), signal.SIGKILL)


def hang():
    print("busy", flush=True)
    threading.Event().wait()


def real_trading_kit(kit, photos):
    from swapfish.server.jobs import print_trading

    return print_trading(kit, photos)
