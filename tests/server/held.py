"""Jobs for a worker process, which imports this module by its name."""

import os
import signal
import threading

# On Windows, SIGTERM is as sudden.
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)


def held(gate, job, *arguments):
    """Tells the test's end of the pipe which process this is, and does the job when the test says so."""
    gate.send(os.getpid())
    gate.recv()
    return job(*arguments)


def crash():
    os.kill(os.getpid(), KILL)


def hang():
    print("busy", flush=True)
    threading.Event().wait()


def real_print_pdf(*arguments):
    from swapfish.server.runtime import print_pdf

    return print_pdf(*arguments)
