import fcntl
import os
import pickle
import subprocess
import venv
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.browser.conftest import browser, look
from tests.browser.conftest import device as new_device
from tests.packaging.wheels import PIP, ROOT, pinned_wheels
from tests.site import snapshots
from tests.site.hosting import static_host
from tests.site.visiting import NO_SERVICE_WORKER

__all__ = ["browser", "look", "new_device"]


@contextmanager
def _shared_folder(tmp_path_factory):
    """For what is made once for all processes. One of them is in it at a time."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield shared


@pytest.fixture(scope="session")
def site(pytestconfig, tmp_path_factory):
    """What `swapfish site` writes when it is installed outside the checkout, with no Node.

    It is built once for all processes. SWAPFISH_SITE names a folder to test instead.
    """
    if ready := os.environ.get("SWAPFISH_SITE"):
        return Path(ready)
    with _shared_folder(tmp_path_factory) as shared:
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


@pytest.fixture
def snapshot(new_device, host, tmp_path_factory):
    """What a first visit left for the second."""
    with _shared_folder(tmp_path_factory) as shared:
        if not (file := shared / "snapshot").exists():
            first = new_device(host.url, prepare=lambda context: context.add_init_script(NO_SERVICE_WORKER))
            file.write_bytes(pickle.dumps(snapshots.take(first, host)))
            first.page.close()
            host.asked.clear()
    return pickle.loads(file.read_bytes())


@pytest.fixture
def device(new_device, host, snapshot):
    """Starting Python plainly and keeping 1,300 files cost seconds each, so a test has to ask for them."""

    def open_device(url, *size, prepare=None, first_visit=False, service_worker=False):
        def prepared(context):
            if not first_visit and url.startswith(host.url):
                snapshots.plant(snapshot, context, host)
            if not service_worker:
                context.add_init_script(NO_SERVICE_WORKER)
            if prepare:
                prepare(context)

        return new_device(url, *size, prepare=prepared)

    return open_device
