"""What an installation needs, fetched once."""

import shutil
import subprocess
import sys
import tempfile
import tomllib
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).parents[2]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def pinned_wheels(config):
    """The pinned packages needed to build and run. They are kept in pytest's cache, so later runs need no network."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    needed = project["project"]["dependencies"] + project["build-system"]["requires"]
    pins = ROOT / "constraints.txt"
    cache = config.cache.mkdir("wheels")
    folder = cache / sha256(repr((needed, pins.read_bytes(), sys.version)).encode()).hexdigest()[:12]
    if not folder.exists():
        fetched = Path(tempfile.mkdtemp(dir=cache))
        subprocess.run([*PIP, "download", "--constraint", pins, "--dest", fetched, *needed], check=True)
        try:
            fetched.rename(folder)
        except OSError:  # another worker was first
            shutil.rmtree(fetched)
    return folder
