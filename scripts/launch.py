"""What Swapfish.bat runs: installs what is missing into a folder of its own, then starts the games."""

import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv-launcher"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The Pythons that a package has no build for. Swapfish runs without it.
NOT_BUILT_FOR = {"typst": ("win32", "win-arm64"), "orjson": ("win32",)}


def packages_for(platform: str) -> list[str]:
    """The markers in pyproject.toml can only ask about the computer, but a 64-bit one may have a 32-bit Python."""
    needed = []
    for line in tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]:
        name = re.split(r"[^\w-]", line)[0]
        if platform not in NOT_BUILT_FOR.get(name, ()):
            needed.append(line.partition(";")[0] if name in NOT_BUILT_FOR else line)
    return needed


def cause_of(complaint: str) -> str:
    """pip says "no matching distribution" when it is offline too, so the network comes first."""
    if re.search("CERTIFICATE_VERIFY_FAILED|SSLError|ProxyError", complaint):
        return "This network's proxy or filter is in the way. Try the first start on another network."
    if re.search("Retrying|ConnectionError|timed out|Connection (broken|aborted)", complaint):
        return "The first start needs the internet."
    if "No space left" in complaint:
        return "The disk is full."
    if missing := re.search(r"(?:No matching distribution found for|Cannot install) ([\w-]+)", complaint):
        python = f"Python {sys.version.split()[0]} ({sysconfig.get_platform()})"
        return f"No build of {missing[1]} was found for {python}. Try the 64-bit Python 3.13, from python.org."
    return "The cause is above."


def install() -> None:
    platform = sysconfig.get_platform()
    needed = packages_for(platform)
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
    command = [*pip, "--only-binary=:all:", "--constraint", pins.name, *needed]
    done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stderr}\nSwapfish's packages could not be installed. {cause_of(done.stderr)}")
    if platform in NOT_BUILT_FOR["typst"]:
        print(f"With this Python ({platform}) the games work, but printing needs the 64-bit x64 Python.", flush=True)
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
