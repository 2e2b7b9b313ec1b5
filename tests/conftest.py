import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.rooms.playing", "tests.web.browsing", "tests.web.serving", "tests.web.teaching")

# The same examples on every run, and none fails for running on a busy machine.
settings.register_profile("swapfish", derandomize=True, deadline=None, database=None)
settings.load_profile("swapfish")
