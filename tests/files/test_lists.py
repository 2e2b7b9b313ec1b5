import json
from pathlib import Path
from random import Random

import pytest

from swapfish import BadInput
from swapfish.files.lists import read_list
from swapfish.words.listing import Layout
from tests.core.refusals import bad_input
from tests.files.workbooks import MAIN, cell, links, rows, workbook, zipped

SAMPLES = Path(__file__).parents[1] / "wordlists"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
TABLE = [["Word", "Hint", "Copies"], ["apple", "りんご", 8], ["peach", "もも", 4]]
WORDS = [("apple", "りんご", 8), ("peach", "もも", 4)]
UNSURE = {
    "lettered.txt": ([(word, None) for word in ("ant", "bus", "cake", "duck", "egg")], "The letter before each word"),
    "html-leftovers.txt": (
        [("ice cream", "helado"), ("pizza", "pizza"), ("rice", "arroz"), ("salad", "ensalada")],
        "HTML",
    ),
    "lost-letters.csv": ([("turtle", None), ("dolphin", None), ("octopus", None)], "Letters were lost in 3 rows"),
}


def found(listing):
    return [(each.word, each.hint, each.copies) for each in listing.words]


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples(name):
    data = (SAMPLES / name).read_bytes()
    listing = read_list(data, name)
    if EXPECTED[name] == "ask":
        words, cause = UNSURE[name]
        assert [each[:2] for each in found(listing)] == words
        assert cause in " ".join(listing.notes)
    else:
        assert found(listing) == [(each["word"], each["hint"], each["copies"]) for each in EXPECTED[name]]
    assert read_list(data) == listing, "the name is not needed"
    assert read_list(data, name, listing.layout).words == listing.words, "the guess, given back, changes nothing"
    assert {len(row) for row in listing.sample} == {len(listing.layout.columns)}


UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
ENCODED = {
    "りんご もも おにぎり": [*UNICODE, "cp932", "euc_jp", "iso2022_jp"],
    "りんご もも バナナ ぶどう ぎゅうにゅう": ["cp932"],
    "桃": ["cp932"],
    "バナナ": ["cp932", "euc_jp"],
    "pêche gâteau thé": ["cp1252"],
    "piña limón maíz": ["cp1252"],
    "plátano": ["cp1252"],
    "¿qué? ¡sí! Águila": ["cp1252"],
    "Käse Größe Äpfel": ["cp1252"],
    "maçã pão limões": ["cp1252"],
    "사과 복숭아 바나나 포도 우유": ["cp949"],
    "苹果 桃子 香蕉 葡萄 牛奶": ["gb18030"],
    "яблоко персик банан виноград молоко": ["cp1251"],
}


@pytest.mark.parametrize(("hints", "encoding"), [(hints, each) for hints in ENCODED for each in ENCODED[hints]])
def test_encodings(hints, encoding):
    pairs = list(zip(["apple", "peach", "banana", "grapes", "milk"], hints.split(), strict=False))
    listing = read_list("".join(f"{word}\t{hint}\r\n" for word, hint in pairs).encode(encoding))
    assert [(each.word, each.hint) for each in listing.words] == pairs
    assert any("encoding" in note for note in listing.notes) == (not encoding.startswith(("utf", "iso")))


@pytest.mark.parametrize(
    ("hints", "encoding"),
    [
        ("piña limón maíz", "mac_roman"),
        ("jabłko żółw łoś", "cp1250"),
        ("犬 猫 魚", "shift_jis"),
        ("ﾊﾞﾅﾅ ﾒﾛﾝ ﾄﾏﾄ", "cp932"),
        ("蘋果 桃子 香蕉", "big5"),
    ],
)
def test_a_wrong_guess_is_owned_up_to_and_can_be_overruled(hints, encoding):
    pairs = zip(["apple", "peach", "banana"], hints.split(), strict=True)
    data = "".join(f"{word}\t{hint}\r\n" for word, hint in pairs).encode(encoding)
    assert "choose another encoding" in read_list(data).notes[0]
    listing = read_list(data, encoding=encoding)
    assert ([each.hint for each in listing.words], listing.notes) == (hints.split(), ())


@pytest.mark.parametrize(("name", "cause"), [("klingon", "no encoding"), ("hex", "no encoding"), ("utf-8", "line 2")])
def test_an_encoding_that_does_not_fit(name, cause):
    with bad_input("encoding", cause):
        read_list(b"cat,gato\ntea,th\xe9\n", encoding=name)


def test_one_bad_byte_does_not_turn_the_rest_into_nonsense():
    with bad_input("encoding", "line 3"):
        read_list("apple,りんご\npeach,もも\n".encode() + b"tea,th\xe9\n")


@pytest.mark.parametrize(("top", "left"), [(1, "A"), (7, "D"), (500, "X")])
def test_a_table_anywhere_on_the_sheet(top, left):
    title = rows([["Class 4-2", "", "April"]]) if top > 1 else ""
    assert found(read_list(workbook(Food=title + rows(TABLE, top, left)))) == WORDS


def test_the_sheet_with_the_list_is_read_and_the_others_are_named():
    data = workbook(
        hidden=["Old"],
        Old=rows(TABLE[:2]),
        About=rows([["Made for the spring term"]] * 5),
        Empty="",
        Food=rows(TABLE),
        Pets=rows([["cat"], ["dog"]]),
    )
    listing = read_list(data)
    assert found(listing) == WORDS
    assert [note.split('"')[1] for note in listing.notes] == ["Old", "About", "Pets"]
    assert found(read_list(data, sheet="Pets")) == [("cat", None, None), ("dog", None, None)]
    with bad_input("sheet", '"Food", "Pets"'):
        read_list(data, sheet="Zoo")


def test_what_excel_made_of_a_cell_is_turned_back():
    styles = f'<styleSheet {MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/></cellXfs></styleSheet>'
    sheet = f'<row>{cell("A1", "breakfast")}<c r="B1" s="1"><v>0.3125</v></c></row>'
    sheet += f'<row><c r="A2" t="b"><v>1</v></c>{cell("B2", "yes")}</row>'
    listing = read_list(workbook({"xl/styles.xml": styles}, Day=sheet))
    assert found(listing) == [("breakfast", "7:30", None), ("true", "yes", None)]


def test_a_failed_formula_has_a_note():
    listing = read_list(workbook(Food=rows(TABLE) + '<row r="4"><c r="A4" t="e"><v>#N/A</v></c></row>'))
    assert found(listing) == WORDS
    assert "first at A4" in listing.notes[0]


def test_formatting_far_away_and_false_claims_of_size_are_harmless():
    texts = {"xl/sharedStrings.xml": f'<sst {MAIN} uniqueCount="9000000000000"><si><t>x</t></si></sst>'}
    data = workbook(texts, Food=rows(TABLE) + '<row r="1048576"><c r="XFD1048576" s="0"/></row>')
    assert found(read_list(data)) == WORDS


LONG_TEXT = {"xl/sharedStrings.xml": f"<sst {MAIN}><si><t>{'x' * 30_000}</t></si></sst>"}
DATES = {"xl/styles.xml": f'<styleSheet {MAIN}><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>'}
REFUSED = {
    "impossible date": (lambda: workbook(DATES, Day='<row><c s="0"><v>-1e18</v></c></row>'), "unreadable", "damaged"),
    "sheets that share a part": (
        lambda: workbook(
            LONG_TEXT | {"xl/_rels/workbook.xml.rels": links([("worksheet", "worksheets/0.xml")] * 100)},
            **{f"S{n}": "" if n else '<row><c t="s"><v>0</v></c></row>' * 160 for n in range(100)},
        ),
        "too-large",
        "5,000,000 characters",
    ),
    "pdf": (lambda: b"%PDF-1.7\n1 0 obj", "not-a-list", "a PDF"),
    "png": (lambda: b"\x89PNG\r\n\x1a\n", "not-a-list", "a picture"),
    "large photo": (lambda: b"\xff\xd8\xff\xe0" + bytes(6_000_000), "not-a-list", "a picture"),
    "docx": (lambda: zipped({"word/document.xml": "<w/>"}), "not-a-list", "a Word document"),
    "zip": (lambda: zipped({"a.txt": "apple"}), "not-a-list", "a zip archive"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "not-a-list", "old Excel"),
    "rtf": (lambda: rb"{\rtf1\ansi apple}", "not-a-list", "rich text"),
    "html": (lambda: b"<!DOCTYPE html>\n<p>apple", "not-a-list", "a web page"),
    "json": (lambda: b'{"words": ["apple"]}', "not-a-list", "JSON"),
    "noise": (lambda: Random(1).randbytes(5_000), "not-a-list", "not text"),
    "a stray zero": (
        lambda: "word,hint,copies\napple\0,りんご,8\npeach,もも,4\nrice ball,おにぎり,2\n".encode(),
        "not-a-list",
        "not text",
    ),
    "zeros": (lambda: bytes(100), "not-a-list", "not text"),
    "prose": (lambda: b"It was a long day and " * 20, "not-a-list", "a line of its own"),
    "empty": (lambda: b"", "no-words", "no words"),
    "blank": (lambda: b"\xef\xbb\xbf \r\n,,\r\n", "no-words", "no words"),
    "empty sheet": (lambda: workbook(Food=""), "no-words", "empty"),
    "large text": (lambda: b"apple\n" * 200_000, "too-large", "1 MB"),
    "many rows": (lambda: b"apple\n" * 10_001, "too-large", "10,000 rows"),
    "many lines": (lambda: b",\n" * 50_001, "too-large", "50,000 lines"),
    "piled accents": (lambda: ("a" + "\u0301\u0323" * 100_000).encode(), "not-a-list", "a line of its own"),
    "far corner": (lambda: workbook(Food=rows(TABLE) + f"<row>{cell('IV9999', 1)}</row>"), "too-large", "far apart"),
    "many columns": (lambda: (b"a," * 60 + b"\n") * 2, "too-large", "50 columns"),
    "many words": (lambda: "\n".join(f"word{n}" for n in range(2_001)).encode(), "too-many-words", "2,000"),
    "cut short": (lambda: workbook(Food=rows(TABLE))[:-40], "unreadable", "damaged"),
    "broken xml": (lambda: workbook(Food="<row>"), "unreadable", "damaged"),
    "zip bomb": (lambda: workbook(Food=" " * 21_000_000), "too-large", "20 MB"),
    "far cell": (lambda: workbook(Food=rows(TABLE) + f"<row>{cell('XFD1048576', 1)}</row>"), "too-large", "XFD1048576"),
    "far row": (lambda: workbook(Food='<row r="900000"><c><v>1</v></c></row>'), "too-large", "row 900,000"),
    "one text often": (
        lambda: workbook(LONG_TEXT, Food='<row><c t="s"><v>0</v></c></row>' * 1_000),
        "too-large",
        "characters",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_no_list_or_too_large_is_refused_by_name(case):
    make, code, cause = REFUSED[case]
    with bad_input(code, f"cannot read words.csv: .*{cause}"):
        read_list(make(), "words.csv")


def test_a_damaged_sample_is_read_or_refused_but_never_a_crash():
    rng, outcomes = Random(1), set()
    for name in sorted(EXPECTED) * 40:
        data = bytearray((SAMPLES / name).read_bytes())
        for _ in range(rng.randint(1, 5)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 3)] = rng.choice([b'"', b"\n", b",", b"\t", b" - ", b"1", rng.randbytes(1)])
        try:
            assert read_list(bytes(data), name, rng.choice([None, Layout(("hint", "word"), header=True)])).words
            outcomes.add("read")
        except BadInput:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
