"""A database that was emptied or cut short is refused and left alone, and a sound one never is."""

import shutil
from contextlib import closing

import pytest

from swapfish.core.errors import BadInput
from swapfish.store.backup import back_up
from swapfish.store.sqlite import FILE_NAME, SqliteStore

PAGE = 4096
PHOTO, JPEG = "photo", b"x" * 50_000


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


@pytest.fixture(params=["stopped", "killed"])
def folder(request, tmp_path):
    """It ends in a photo, whose loss SQLite's own check does not notice."""
    with closing(SqliteStore(tmp_path / "live")) as store:
        store.photos.add_photo("owner", JPEG, 0, PHOTO)
    back_up(tmp_path / "live", tmp_path / "backup")
    with closing(SqliteStore(tmp_path / "live")) as store:
        store.create("ROOM", "owner", [{"at": 1}])
        if request.param == "killed":
            return shutil.copytree(tmp_path / "live", tmp_path / "copy")
    return tmp_path / "live"


@pytest.mark.parametrize("end", [0, 1, 99, PAGE, -PAGE, -100, -1])
def test_a_short_database_is_refused_and_the_advice_works(folder, tmp_path, end):
    file = folder / FILE_NAME
    file.write_bytes(file.read_bytes()[:end])
    before, backup = contents(folder), (tmp_path / "backup").read_bytes()
    with pytest.raises(BadInput, match=rf"(?s){'cut short' if end else 'emptied'}.*To restore a backup"):
        SqliteStore(folder)
    with pytest.raises(BadInput, match="cannot copy"):
        back_up(folder, tmp_path / "backup")
    assert (contents(folder), (tmp_path / "backup").read_bytes()) == (before, backup)

    for each in folder.glob(f"{FILE_NAME}*"):
        each.rename(tmp_path / each.name)
    file.write_bytes(backup)
    with closing(SqliteStore(folder)) as store:
        assert store.photos.photo(PHOTO) == JPEG
        assert store.owner("ROOM") is None


def test_a_database_that_has_grown_only_in_its_log_is_sound(tmp_path):
    with closing(SqliteStore(tmp_path / "live")) as store:
        store.create("ROOM", "owner", [{"at": 1, "padding": "x" * 50_000}])
        store.try_writing()
        for name in "killed", "lost":
            shutil.copytree(tmp_path / "live", tmp_path / name)
    with closing(SqliteStore(tmp_path / "killed")) as store:
        assert store.owner("ROOM") == "owner"
    (tmp_path / "lost" / FILE_NAME).unlink()
    with pytest.raises(BadInput, match="is missing"):
        SqliteStore(tmp_path / "lost")
