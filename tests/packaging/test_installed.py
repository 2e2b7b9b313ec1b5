"""Installed outside the checkout, with no Node, the games run and their kits print."""

import os
import re
import shutil
import subprocess
import venv
from pathlib import Path
from time import sleep

import pytest

from swapfish.records import Record
from swapfish.rooms.animals import ANIMALS
from swapfish.server.pages import CLIENT
from swapfish.words.matching import gallery
from tests.packaging.wheels import PIP, ROOT, pinned_wheels
from tests.platforms import WINDOWS
from tests.rooms.playing import go_fish, trading
from tests.server.serving import running
from tests.server.teaching import Teacher, granted, png


def run(*command, **options):
    subprocess.run(command, check=True, **options)


@pytest.fixture
def wheels(pytestconfig):
    return pinned_wheels(pytestconfig)


@pytest.fixture
def repository(tmp_path):
    """A repository of what would be committed now, so that uncommitted work is tested and ignored files are not."""
    folder = tmp_path / "repository"
    run("git", "init", "--quiet", folder)
    git = ("git", "--git-dir", folder / ".git", "--work-tree", ROOT)
    run(*git, "add", "--all", cwd=ROOT)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    run(*git, *author, "commit", "--quiet", "--no-verify", "--message", "Snapshot", cwd=ROOT)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_swapfish_serves_its_page_plays_both_games_and_prints_their_kits(
    source, wheels, repository, tmp_path
):
    venv.create(tmp_path / "venv", symlinks=not WINDOWS)
    programs, git = tmp_path / "venv" / ("Scripts" if WINDOWS else "bin"), shutil.which("git")
    if not WINDOWS:
        (programs / "git").symlink_to(git)
    # Git for Windows has a folder of its own, and cannot be run through a link.
    path = os.pathsep.join([str(programs), *[str(Path(git).parent)] * WINDOWS])
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    outside = {"cwd": tmp_path, "env": kept | {"PATH": path}}
    offline = ("--no-index", "--find-links", wheels)
    package = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(*PIP, "wheel", *offline, "--no-deps", package, **outside)
        (package,) = tmp_path.glob("swapfish-*.whl")
    run(*PIP, "--python", tmp_path / "venv", "install", *offline, "--no-compile", package, **outside)

    with (
        running("--data", "games", command=[programs / "swapfish"], **outside) as server,
        Teacher(server.url) as browser,
    ):
        linked = re.findall(r'(?:src|href)="([^"#:]+)"', browser.get("").text)
        assert any(path.endswith(".js") for path in linked)
        built = [file.relative_to(CLIENT).as_posix() for file in CLIENT.rglob("*") if file.is_file()]
        pictures = [*ANIMALS.values(), *(each.picture for each in gallery())]
        paths = [*linked, *built, *(f"pictures/{name}.svg" for name in pictures)]
        assert [path for path in paths if browser.get(path).status_code != 200] == []

        browser.open(go_fish(None, None))
        browser.play()
        assert sum(Record.from_json(browser.get(f"{browser.room}/record").json()).replay().game.outcome.scores) > 5

        browser.open(trading())
        browser.move({"kind": "pace", "pace": "quick"})
        browser.play(until=bot_has_spoken, wait=lambda: sleep(0.05))
        assert len(browser.move({"kind": "finish"})["screen"]["results"]["tallies"]) == 6

        listed = "apple,りんご\negg,たまご\nmilk,牛乳\nour teacher,先生\n".encode("cp932")
        words = granted(browser.read(listed, name="unit.csv"))["listing"]["words"]
        words[-1]["picture"] = browser.upload(png())
        lesson = {"words": words, "students": 6, "seed": 1}
        kits = [("trading", {"lesson": lesson, "ink": ink}) for ink in ("color", "line")] + [("go-fish", {})]
        for game, kit in kits:
            assert browser.post(f"api/kits/{game}", json=kit).content[:300].startswith(b"%PDF-")


def bot_has_spoken(view):
    talk = view["screen"]["talk"]
    return talk and any(line["seat"] != 0 for line in talk["lines"])
