import gzip
import json
import re
import socket
import tarfile
from io import BytesIO
from itertools import product
from zipfile import ZipFile

import pytest
from PIL import Image

from swapfish import BadInput
from swapfish.browser import build, page, runtime
from swapfish.gofish.levels import LEVELS
from swapfish.words.packs import PACKS
from tests.packaging.wheels import ROOT


def built(folder, cache, source=""):
    build.build_site(folder, cache, source, lambda steps, *_: steps)


def test_the_pins_are_those_of_the_lock_files():
    locked = json.loads((ROOT / "client/package-lock.json").read_bytes())["packages"]["node_modules/pyodide"]
    assert (locked["version"], locked["integrity"]) == (runtime.VERSION, runtime.INTEGRITY)
    assert runtime.NODE_PACKAGE in (ROOT / "constraints.txt").read_text().split()


def test_every_pack_and_level_has_its_kits(site):
    names = [*PACKS, *(f"go-fish-{level}" for level in LEVELS)]
    wanted = {f"{'-'.join(each)}.pdf" for each in product(names, ("a4", "letter"), ("color", "line"))}
    assert {kit.name for kit in (site / "kits").iterdir() if kit.read_bytes().startswith(b"%PDF-")} == wanted


def test_the_folder_can_be_installed_and_lists_itself_for_offline_use(site):
    for icon in json.loads((site / "manifest.json").read_bytes())["icons"]:
        with Image.open(site / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]
    listed = json.loads(re.match(r"const FILES = (.*);", (site / "offline.js").read_text())[1])
    unlisted = page.hashes(site).items() - listed.items()
    assert {path for path, _ in unlisted} == {"offline.js", ".nojekyll", build.RECEIPT}


def test_the_home_page_and_the_first_turn_fit_their_budgets(site):
    def gzipped(*patterns):
        files = [file for pattern in patterns for file in site.glob(pattern)]
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)

    # The benchmark counts the pictures that are really fetched. These are allowances for them.
    home = gzipped("index.html", "app-*/*.js", "app-*/*.css", "app-*/*.woff2") + 50_000
    assert 150_000 < home <= 300_000
    assert 5_000_000 < home + gzipped("pyodide-*/*", "app-*/*.bin") + 100_000 <= 8_000_000
    with ZipFile(BytesIO(gzip.decompress(next(site.glob("app-*/swapfish.bin")).read_bytes()))) as archive:
        assert "swapfish/rooms/room.pyc" in archive.namelist()


def test_a_second_build_replaces_the_first_and_nothing_else(tmp_path, monkeypatch):
    def writing(name):
        def write(site, *_):
            (site / name).mkdir(parents=True)
            (site / build.RECEIPT).write_text(json.dumps({"written": [name, build.RECEIPT, ".."]}))

        return write

    out = tmp_path / "out"
    monkeypatch.setattr(build, "_write", writing("app-1"))
    built(out, tmp_path)
    (out / "notes.txt").touch()
    monkeypatch.setattr(build, "_write", writing("app-2"))
    built(out, tmp_path)
    assert {each.name for each in out.iterdir()} == {"app-2", "notes.txt", build.RECEIPT}


@pytest.mark.parametrize(
    ("output", "source", "cause"),
    [
        ("", "", "holds other files"),
        ("mine", "", "is a file"),
        ("mine/in", "", "not a directory"),
        ("new", "me", "https"),
    ],
)
def test_a_folder_or_an_address_that_will_not_do_is_refused(tmp_path, output, source, cause):
    (tmp_path / "mine").touch()
    with pytest.raises(BadInput, match=cause):
        built(tmp_path / output, tmp_path, source)
    assert [each.name for each in tmp_path.iterdir()] == ["mine"]


def test_with_no_network_the_build_says_so_and_a_cached_file_is_not_trusted(tmp_path, monkeypatch):
    (tmp_path / f"pyodide-{runtime.VERSION}.tgz").write_bytes(b"cut short")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{closed.getsockname()[1]}/")
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        with pytest.raises(BadInput, match=r"ECONNREFUSED.*The first build needs the internet"):
            built(tmp_path / "out", tmp_path)
    assert list((tmp_path / "out").iterdir()) == []


def test_a_package_with_another_hash_is_refused(tmp_path, monkeypatch):
    def fetch_another(*arguments, cache):
        tarfile.open(f"{arguments[-1]}/pyodide-{runtime.VERSION}.tgz", "w:gz").close()
        return runtime.subprocess.CompletedProcess(arguments, 0)

    monkeypatch.setattr(runtime, "run_node", fetch_another)
    with pytest.raises(BadInput, match="its hash differs"):
        runtime.unpack_pyodide(tmp_path / "pyodide", tmp_path)
    assert list(tmp_path.iterdir()) == []
