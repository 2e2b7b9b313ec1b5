import fcntl
import os
import subprocess
import venv
from pathlib import Path

import pytest

from tests.browser.conftest import browser, device, look
from tests.packaging.wheels import PIP, ROOT, pinned_wheels
from tests.site.hosting import static_host

__all__ = ["browser", "device", "look"]


@pytest.fixture(scope="session")
def site(pytestconfig, tmp_path_factory):
    """What `swapfish site` writes when it is installed outside the checkout, with no Node.

    It is built once for all processes. SWAPFISH_SITE names a folder to test instead.
    """
    if ready := os.environ.get("SWAPFISH_SITE"):
        return Path(ready)
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site/index.html").exists():
            _build(shared, pytestconfig)
    return shared / "site"


def _build(folder, config):
    venv.create(folder / "venv", symlinks=True, with_pip=True)
    programs = folder / "venv/bin"
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    cache = config.cache.mkdir("site")
    outside = {"cwd": folder, "check": True, "env": kept | {"PATH": str(programs), "SWAPFISH_CACHE": str(cache)}}
    offline = "--no-index", "--find-links", pinned_wheels(config)
    subprocess.run([*PIP, "--python", programs / "python", "install", *offline, "--no-compile", ROOT], **outside)
    subprocess.run([programs / "swapfish", "site", "-o", "site", "--source", "https://example.org/swapfish"], **outside)


@pytest.fixture
def host(site):
    with static_host(site) as running:
        yield running


@pytest.fixture
def url(host):
    return host.url
