"""Running the `swapfish` command."""

import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout

import pytest

from swapfish.cli import main


def swapfish(*args):
    """The exit status, the output and the error output. An error that would be a traceback fails the test."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err, pytest.raises(SystemExit) as end:
        main([str(arg) for arg in args])
    return end.value.code, out.getvalue(), err.getvalue()


def swapfish_process(*args, env=None):
    command = [sys.executable, "-m", "swapfish", *map(str, args)]
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    return done.returncode, done.stdout, done.stderr
