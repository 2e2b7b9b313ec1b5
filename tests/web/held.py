"""Jobs for a worker process, which imports this module by its name."""

import os
import signal
import threading


def held(reached, released, job, *arguments):
    """Names its process on one pipe, and does the job once the test has written to the other."""
    reached.write_text(str(os.getpid()))
    released.read_text()
    return job(*arguments)


def crash():
    os.kill(os.getpid(), signal.SIGKILL)


def hang():
    print("busy", flush=True)
    threading.Event().wait()


def real_trading_kit(kit, photos):
    from swapfish.web.jobs import print_trading

    return print_trading(kit, photos)
