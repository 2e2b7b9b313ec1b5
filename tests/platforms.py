"""Marks for what cannot be tested on every system."""

import sys

import pytest

WINDOWS = sys.platform == "win32"

posix_signals = pytest.mark.skipif(WINDOWS, reason="Windows cannot send Ctrl+C to one process")
posix_files = pytest.mark.skipif(WINDOWS, reason="it needs POSIX permissions or a shell script")
second_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no 127.0.0.2")
