"""Reasons, their sentences in every language, and the places that give them."""

import ast
import json
import pickle
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from zipfile import ZipFile

import pytest

import swapfish
from swapfish import BadInput
from swapfish.core.errors import Problem
from swapfish.core.reasons import Code, Reason
from swapfish.core.shapes import plain
from swapfish.messages import PLACEHOLDER

PACKAGE = Path(swapfish.__file__).parent
LANGUAGES = sorted(each.name for each in (PACKAGE / "messages").iterdir() if each.is_dir() and each.name[0] != "_")
MODULES = {path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def sentences(language):
    """For each reason's key, its sentence in each plural form. One with no plural has the form ""."""
    found = defaultdict(dict)
    for key, sentence in json.loads((PACKAGE / "messages" / language / "problems.json").read_bytes()).items():
        reason, _, form = key.partition("_")
        found[reason][form] = sentence
    return dict(found)


def placeholders(sentence):
    return {name for name, _ in PLACEHOLDER.findall(sentence)}


def needs(forms):
    return placeholders("".join(forms.values())) | ({"count"} if "other" in forms else set())


ENGLISH = sentences("en")


def members(tree, enum):
    return [node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and ast.unparse(node.value) == enum]


def subclasses(name):
    classes = (node for tree in MODULES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    return {name}.union(*(subclasses(node.name) for node in classes if name in map(ast.unparse, node.bases)))


ERRORS = subclasses("SwapfishError")


def makers(tree):
    """The calls that make an error or a problem."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
    return [call for call in calls if ast.unparse(call.func) in {*ERRORS, "Problem.of", "notes.add"}]


def unsupplied(tree):
    """The reasons whose placeholders are not all given. One that is passed along needs a call that takes any reason."""
    direct, indirect = {}, [set()]
    for call in makers(tree):
        given, named = {each.arg for each in call.keywords}, members(call.args[0], "Reason")
        direct |= dict.fromkeys(named, given)
        indirect += [] if named or len(call.args) > 1 else [given]
    # The list reader's `Notes` pass their reasons on.
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        indirect += [{"count", "text"}] if ast.unparse(call.func) == "notes.count" else []
        indirect += [{each.arg for each in call.keywords}] if ast.unparse(call.func) == "notes.choose" else []
    compared = {side for node in ast.walk(tree) if isinstance(node, ast.Compare) for side in members(node, "Reason")}
    compared |= {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    return [
        node.attr
        for node in members(tree, "Reason")
        if node not in compared
        and not any(
            needs(ENGLISH[Reason[node.attr].key]) <= each for each in ([direct[node]] if node in direct else indirect)
        )
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_has_a_sentence_and_each_sentence_a_reason(language):
    assert sentences(language).keys() == {reason.key for reason in Reason}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sentence_has_the_placeholders_of_the_english(language):
    for key, forms in sentences(language).items():
        assert ("" in forms) != ("other" in forms), key
        assert needs(forms) == needs(ENGLISH[key]), key
        for sentence in forms.values():
            assert placeholders(sentence) | {"count"} == needs(ENGLISH[key]) | {"count"}, key
            assert sentence, key
            assert not {"{", "}"} & set(PLACEHOLDER.sub("", sentence)), key


def test_english_has_both_plural_forms_or_none():
    assert {frozenset(forms) for forms in ENGLISH.values()} == {frozenset([""]), frozenset(["one", "other"])}


@pytest.mark.parametrize("enum", [Reason, Code])
def test_each_member_is_used(enum):
    used = {node.attr for tree in MODULES.values() for node in members(tree, enum.__name__)}
    assert set(enum.__members__) - used == set()


def test_each_place_that_gives_a_reason_fills_its_sentence():
    missing = {name: found for name, tree in MODULES.items() if (found := unsupplied(tree))}
    # That one is filled by hand, as a test below shows.
    assert missing == {"core/errors.py": ["TECHNICAL"]}


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("Refused(Reason.NOT_HELD, seat=1, card=2)", []),
        ("Refused(Reason.NOT_HELD, seat=1)", ["NOT_HELD"]),
        ("Refused(Reason.ZERO if zero else Reason.BUSY)", ["BUSY"]),
        ("Problem.of(Reason.LAY_FIRST, seats=1)", ["LAY_FIRST"]),
        ("why = Reason.BUSY; Refused(why, seat=1)", []),
        ("why = Reason.BUSY; Refused(why)", ["BUSY"]),
    ],
)
def test_a_missing_placeholder_is_found(source, found):
    assert unsupplied(ast.parse(source)) == found


def bare_codes(tree):
    """The lines that make an error from a string, or compare a code or a reason with one."""
    made = [call for call in makers(tree) if isinstance(call.args[0], ast.Constant | ast.JoinedStr)]
    compared = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare)
        and any(getattr(side, "attr", "") in ("code", "reason") for side in (node.left, *node.comparators))
        and any(isinstance(each, ast.Constant) and isinstance(each.value, str) for each in ast.walk(node))
    ]
    return [node.lineno for node in made + compared]


def test_our_own_source_has_no_code_as_a_bare_string():
    assert bare_codes(ast.parse('StoreError("a", "b")\nerror.code in ("a", "b")\nerror.code == Code.BOT')) == [1, 2]
    assert {name: lines for name, tree in MODULES.items() if (lines := bare_codes(tree))} == {}


def test_a_problem_carries_the_sentences_inside_it():
    cause = Problem.of(Reason.NO_WORD_COLUMN, count=1_200)
    error = BadInput(Reason.CANNOT_READ_FILE, file="{{cause}}.csv", cause=cause)
    assert str(error) == "cannot read {{cause}}.csv: " + cause.message
    assert cause.message.startswith("the list has 1,200 columns,")
    assert Problem.of(Reason.NO_WORD_COLUMN, count=1).message.startswith("the list has 1 column,")
    assert plain(error.problem) == {
        "code": "columns",
        "message": str(error),
        "details": {"count": 1_200, "file": "{{cause}}.csv"},
        "reason": "cannot-read-file",
        "parts": {"cause": plain(cause)},
    }
    back = pickle.loads(pickle.dumps(error))
    assert (back.reason, back.code, str(back), back.problem) == (error.reason, "columns", str(error), error.problem)


@pytest.mark.parametrize("code", ["no-lab", Code.NO_LAB])
def test_an_error_with_its_own_english_reaches_a_page_as_technical(code):
    error = BadInput(code, "not here", most=3)
    assert (type(error.code), error.code, str(error), error.details) == (str, "no-lab", "not here", {"most": 3})
    assert (error.problem.reason, error.problem.details) == ("technical", {"most": 3, "fault": "not here"})


def test_sentences_load_from_a_zip(tmp_path):
    with ZipFile(tmp_path / "all.zip", "w") as archive:
        for name in *MODULES, "messages/en/problems.json":
            archive.write(PACKAGE / name, f"swapfish/{name}")
    script = (
        "import sys; sys.path.insert(0, 'all.zip'); from swapfish.core import errors as e;"
        "print('all.zip' in e.__file__, e.Refused(e.Reason.GAME_OVER))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == "True the game is over\n"
