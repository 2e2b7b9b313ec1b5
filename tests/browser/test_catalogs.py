"""No catalog lacks a message. The type checker sees most gaps, but not those in tables, nor English left in place."""

import json
import re
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ENGLISH_WORDS = "teacher.shelf.example"
FOR_ADULTS = ("goFish.levels.skills.", "goFish.levels.standards")
KANJI = re.compile("[\u4e00-\u9fff]")
FOR_CHILDREN = ("animals.", "goFish.", "players.", "trading.", "classroom.pupil.", "classroom.results.", "boards.")


@pytest.fixture(scope="module")
def catalogs():
    return json.loads(subprocess.check_output(["node", HERE / "catalogs.mjs"], cwd=HERE.parents[1] / "client"))


def codes_in(source):
    return set(re.findall(r'^\s*"?([a-z][a-z-]*)"?: ', source, re.MULTILINE))


@pytest.mark.parametrize("language", ["ja", "es"])
def test_every_message_is_translated(catalogs, language):
    english, other = catalogs["en"], catalogs[language]
    assert len(english) > 500
    assert other.keys() == english.keys()
    assert [path for path, text in other.items() if not text.strip()] == []
    assert [path for path in english if codes_in(english[path]) != codes_in(other[path])] == []
    sentences = [path for path, text in english.items() if re.search("[A-Za-z]{2} [a-z]{2}", text.rpartition("=>")[2])]
    assert [path for path in sentences if other[path] == english[path]] == [ENGLISH_WORDS]


def test_childrens_japanese_is_in_kana(catalogs):
    messages = {path: text for path, text in catalogs["ja"].items() if path.startswith(FOR_CHILDREN)}
    assert len(messages) > 200
    assert [path for path, text in messages.items() if KANJI.search(text) and not path.startswith(FOR_ADULTS)] == []
