import gzip
import json
import re
import socket
import tarfile
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

from swapfish import BadInput
from swapfish.browser import build, page, pyodide, runtime
from tests.packaging.wheels import ROOT


def built(folder, cache, source=""):
    build.build_site(folder, cache, source)


def test_the_pins_are_those_of_the_lock_files():
    packages = json.loads((ROOT / "client/package-lock.json").read_bytes())["packages"]
    for pinned in runtime.PYODIDE, runtime.TYPST:
        locked = packages[f"node_modules/{pinned.name}"]
        assert (locked["version"], locked["integrity"]) == (pinned.version, pinned.integrity)
    assert runtime.NODE_PACKAGE in (ROOT / "constraints.txt").read_text().split()


def test_no_file_is_too_large_for_a_host_and_what_others_made_has_its_license(site):
    assert max(file.stat().st_size for file in site.rglob("*")) < 25_000_000
    licenses = (site / "licenses.txt").read_text(encoding="utf-8")
    for name in "Pyodide", "getPyEMTrampolinePtr", "Typst", "The font Andika", "The font NotoSansJP", "OpenMoji":
        assert name in licenses
    for library in "CPython", "expat", "libmpdec", "libffi", "zstd", "zlib", "bzip2":
        assert f"{library}, in Pyodide" in licenses
    for words in "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Stefan Krah", "Typst's NOTICE":
        assert words in licenses
    assert "Apache License" in (site / "pictures/LICENSE.txt").read_text(encoding="utf-8")


def test_a_pyodide_that_the_guard_for_ipads_does_not_fit_is_refused(tmp_path):
    (tmp_path / "pyodide.mjs").touch()
    (tmp_path / "pyodide.asm.mjs").write_bytes(pyodide.CHOOSER + b"return newTrampoline()}")
    with pytest.raises(BadInput, match="update the guard for iPads"):
        pyodide.write_pyodide(tmp_path / "out", tmp_path)


def test_the_folder_can_be_installed_and_lists_itself_for_offline_use(site):
    for icon in json.loads((site / "manifest.json").read_bytes())["icons"]:
        with Image.open(site / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]
    listed = json.loads(re.match(r"const FILES = (.*);", (site / "offline.js").read_text())[1])
    unlisted = page.hashes(site).items() - listed.items()
    assert {path.partition("/")[0] for path, _ in unlisted} == {"class", "offline.js", ".nojekyll", build.RECEIPT}


def test_the_home_page_and_the_first_turn_fit_their_budgets(site):
    def gzipped(*patterns):
        files = [file for pattern in patterns for file in site.glob(pattern)]
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)

    # The benchmark counts the pictures that are really fetched. These are allowances for them.
    home = gzipped("index.html", "app-*/*.js", "app-*/*.css", "app-*/*.woff2", "app-*/messages-ja.json") + 50_000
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
    (tmp_path / runtime.PYODIDE.file_name).write_bytes(b"cut short")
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
        tarfile.open(f"{arguments[-1]}/{runtime.PYODIDE.file_name}", "w:gz").close()
        return runtime.subprocess.CompletedProcess(arguments, 0)

    monkeypatch.setattr(runtime, "run_node", fetch_another)
    with pytest.raises(BadInput, match="its hash differs"):
        runtime.unpack_pyodide(tmp_path / "pyodide", tmp_path)
    assert list(tmp_path.iterdir()) == []
