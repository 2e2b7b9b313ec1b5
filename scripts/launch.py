"""What Swapfish.bat runs: installs what is missing into a folder of its own, then starts the games."""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv-launcher"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install() -> None:
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    pins, receipt = ROOT / "constraints.txt", HOME / "installed"
    wanted = ascii((needed, pins.read_bytes(), sys.version, sys.base_prefix, str(ROOT)))
    if PYTHON.exists() and receipt.exists() and receipt.read_text() == wanted:
        return
    print("Getting Swapfish ready. This happens once, and takes a minute or two.", flush=True)
    try:
        venv.create(HOME, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Swapfish cannot be set up in {ROOT} ({error}). Move the folder to Documents, and try again.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    if subprocess.run([*pip, "--constraint", pins.name, *needed], cwd=ROOT).returncode:
        sys.exit("Swapfish's packages could not be installed. The first start needs the internet.")
    receipt.write_text(wanted)


def main() -> int:
    install()
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    try:
        return subprocess.run([str(PYTHON), "-m", "swapfish", *sys.argv[1:]], env=environment).returncode
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
