import pytest
from hypothesis import settings

pytest.register_assert_rewrite(
    "tests.rooms.playing", "tests.server.browsing", "tests.server.serving", "tests.server.teaching"
)

# The same examples on every run, and none fails for running on a busy machine.
settings.register_profile("swapfish", derandomize=True, deadline=None, database=None)
settings.load_profile("swapfish")

# These build the site and compile the engine. Run first, they keep the other process from waiting for either.
BUILDERS = "test_every_pack_and_level_has_its_kits", "test_the_engines_agree_within_sampling_error"


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.name not in BUILDERS)
