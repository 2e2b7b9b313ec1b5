# ruff: noqa: RUF001
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapfish import BadInput
from swapfish.words.lists.reading import columns_of, read_table
from swapfish.words.lists.splitting import split
from swapfish.words.word import Word, check_words
from tests.core.refusals import bad_input

FRUIT = "apple | peach | rice ball"
JAPANESE = "apple=りんご | peach=もも | rice ball=おにぎり"
SPANISH = "apple=manzana | peach=durazno | ice cream=helado"


def read(text, columns=None, header=None):
    return read_table(split(text), columns and columns_of(columns), header)


def spelled(listing):
    return " | ".join(
        each.word + (f"={each.hint}" if each.hint else "") + (f"*{each.copies}" if each.copies else "")
        for each in listing.words
    )


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", "\u2028"])
@pytest.mark.parametrize(
    "between", ["\t", ",", ", ", ";", " | ", " - ", " – ", "—", " = ", ": ", "：", "、", " → ", "   "]
)
def test_separators_and_line_ends(between, end):
    for wanted in JAPANESE, SPANISH:
        text = end.join(pair.replace("=", between) for pair in wanted.split(" | "))
        assert spelled(read(text)) == spelled(read(f"Unit 7: Food{end}{text}{end}")) == wanted


@pytest.mark.parametrize(
    "marker",
    ["{}. ", "{}.", "{}) ", "({}) ", "{}.\t", "{} ", "{}\t", "{},", "{} - ", "{}: ", "- ", "•\t", "・", "- [ ] "],
)
def test_numbering_and_bullets(marker):
    def numbered(lines):
        return "\n".join(marker.format(n) + line for n, line in enumerate(lines, start=1))

    assert spelled(read(numbered(FRUIT.split(" | ")))) == FRUIT
    for between in " - ", ",", "\t":
        assert spelled(read(numbered(JAPANESE.replace("=", between).split(" | ")))) == JAPANESE


@pytest.mark.parametrize(
    "header",
    [
        "word,hint",
        "English,Japanese",
        "英語,日本語",
        "単語,意味",
        "英単語,訳",
        "Inglés,Español",
        "PALABRA,Traduccion",
        "Term,Definition",
        "Front,Back",
        "Word (English),Hint (optional)",
        "Food,Translation",
        "Word,Whatever",
    ],
)
def test_headers(header):
    listing = read(f"{header}\napple,manzana\npeach,durazno\nice cream,helado")
    assert (spelled(listing), listing.layout.header) == (SPANISH, True)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("apple、peach、rice ball", FRUIT),
        ("apple, peach, and rice ball", FRUIT),
        ("apple; peach; rice ball;", FRUIT),
        ("apple\tpeach\trice ball", FRUIT),
        ("1. apple 2. peach 3. rice ball", FRUIT),
        ("apple,\npeach,\nrice ball", FRUIT),
        ("\tapple\n\tpeach\t\n\trice ball", FRUIT),
        ('"apple"\n"peach"\n"rice ball"', FRUIT),
        ("a) apple\nb) peach\nc) rice ball", FRUIT),
        ("ａｐｐｌｅ\npe\u200bach\nrice\u00a0 ball", FRUIT),
        ("Word\napple\npeach\nrice ball", FRUIT),
        ("Food\n1. apple\n2. peach\n3. rice ball", FRUIT),
        ("Things we like to eat\n\napple\npeach\nrice ball", FRUIT),
        ("Unit 7\napple, peach, rice ball", FRUIT),
        ("Fruits: apple, peach, rice ball", FRUIT),
        ("cat, dog, fish\napple, peach, egg\nmilk", "cat | dog | fish | apple | peach | egg | milk"),
        ("cat dog apple peach", "cat | dog | apple | peach"),
        ("apple,りんご", "apple=りんご"),
        ("apple - manzana", "apple=manzana"),
        ("apple,りんご;peach,もも;rice ball,おにぎり", JAPANESE),
        ("apple - りんご, peach - もも, rice ball - おにぎり", JAPANESE),
        ("apple りんご\npeach もも\nrice ball おにぎり", JAPANESE),
        ("りんご\u3000apple\nもも\u3000peach\nおにぎり\u3000rice ball", JAPANESE),
        ("apple（りんご）\npeach (もも)\nrice ball(おにぎり)", JAPANESE),
        ("sep=;\napple;りんご\npeach;もも\nrice ball;おにぎり", JAPANESE),
        (",,,\n,,apple,りんご\n,,peach,もも\n,,rice ball,おにぎり", JAPANESE),
        ("Food,\napple,りんご\npeach,もも\nrice ball,おにぎり", JAPANESE),
        ("Fruit,Fruta\napple,manzana\npeach,durazno\nice cream,helado", SPANISH),
        ("Food\n\napple\npeach\nrice ball", FRUIT),
        ("1st grade\n2nd grade\n3rd grade", "1st grade | 2nd grade | 3rd grade"),
        ("Turkey,トルコ\nturkey,七面鳥", "Turkey=トルコ | turkey=七面鳥"),
        ("Teacher,Ms. Sato\nRoom,4\nWord,Hint\napple,りんご\npeach,もも\nrice ball,おにぎり", JAPANESE),
        ("|Word|Hint|\n|---|---|\n|apple|りんご|\n|peach|もも|\n|rice ball|おにぎり|", JAPANESE),
        ("food,apple,りんご\nfood,peach,もも\nfood,rice ball,おにぎり", JAPANESE),
        ("apple,りんご,peach,もも\nrice ball,おにぎり,,", JAPANESE),
        ("No,Word,Hint,No,Word,Hint\n1,apple,りんご,2,peach,もも\n3,rice ball,おにぎり", JAPANESE),
        ("manzana,apple\ndurazno,peach\nhelado,ice cream", SPANISH),
        ("枚数,日本語,英語\n８枚,りんご,apple\n4.0,もも,peach", "apple=りんご*8 | peach=もも*4"),
        ("apple,8\npeach,4", "apple*8 | peach*4"),
        ("one,1\ntwo,2\nthree,3", "one=1 | two=2 | three=3"),
        ('apple,"red, ""round"""\n"salt, pepper" , "sal"', 'apple=red, "round" | salt, pepper=sal'),
        (
            "apple - red, round\npeach - soft - sweet\nyo-yo - a toy",
            "apple=red, round | peach=soft - sweet | yo-yo=a toy",
        ),
        ("apple\npeach,もも\negg\nmilk", "apple | peach=もも | egg | milk"),
        ("apple,\npeach,もも\negg,たまご", "apple | peach=もも | egg=たまご"),
        ("7 Up\n3.5 inches\n-ing\nT-shirt\n7:30", "7 Up | 3.5 inches | -ing | T-shirt | 7:30"),
        ("#panic()\n$5 bill\n<b>\nR&amp;D", "#panic() | $5 bill | <b> | R&amp;D"),
        ("=1+1\napple\npeach", "=1+1 | apple | peach"),
        ("English,英語\nmath,算数\nJapanese,国語", "English=英語 | math=算数 | Japanese=国語"),
        ("English\nmath\nscience", "English | math | science"),
        ("front,前\nback,後ろ\nname,名前", "front=前 | back=後ろ | name=名前"),
        ("pencil\nword\nnumber\nvocabulary", "pencil | word | number | vocabulary"),
        ("#separator:tab\n#guid column:1\nq8Zk2,cat,ねこ", "cat=ねこ"),
        ("apple-manzana\npeach-durazno\nice cream-helado", SPANISH),
        ("apple -manzana\npeach- durazno\nice cream - helado", SPANISH),
        ("yo-yo\nT-shirt\nice-cream", "yo-yo | T-shirt | ice-cream"),
        ("apple\tりんご\npeach もも\nrice ball,おにぎり", JAPANESE),
        ("apple\nりんご\npeach\nもも\nrice ball\nおにぎり", JAPANESE),
        ("A1,apple,りんご\nA2,peach,もも\nA3,rice ball,おにぎり", JAPANESE),
        ("My list,\nby Kim,\n,\napple,りんご\npeach,もも\nrice ball,おにぎり", JAPANESE),
        ("Name: ____\nDate: ____\n\n1. apple\n2. peach\n3. rice ball", FRUIT),
        ("くだもの\napple\npeach\nrice ball", FRUIT),
        ("Animals\n\nCat\nDog\nPig", "Cat | Dog | Pig"),
        ("brave, shy, kind\nsmart, lazy, calm", "brave | shy | kind | smart | lazy | calm"),
        ("apple,manzana,pomme\npeach,durazno,pêche\nice cream,helado,glace", SPANISH),
        ("1\n2\n3", "1 | 2 | 3"),
        ("#separator:Semicolon\n#html:false\n#tags column:3\n<b>;bold;code", "<b>=bold"),
        ('#separator:tab\n#html:true\n"<img src=""a.jpg"">cat"\tねこ<br>猫', "cat=ねこ 猫"),
    ],
)
def test_ordinary_lists(text, wanted):
    listing = read(text)
    assert spelled(listing) == wanted


@pytest.mark.parametrize(
    ("text", "wanted", "note"),
    [
        ("apple\npeach\nApple", "apple | peach", 'Row 3 repeats "apple"'),
        ("word,copies\negg,2\negg,4", "egg*6", "with 6 copies"),
        ("bat,こうもり\nbat,バット", "bat=こうもり", '"バット", was left out'),
        ("apple,りんご\n,もも\negg,たまご", "apple=りんご | egg=たまご", 'Row 2 ("もも") was left out: it has no word'),
        ("word,copies\negg,0\npie,2", "pie*2", "0 copies"),
        ("word,copies\negg,1\npie,2\nTotal,3", "egg*1 | pie*2", "a total"),
        ("word,hint\negg,a\nword,hint\npie,b", "egg=a | pie=b", "another header"),
        ("egg\nUnit 8\npie", "egg | pie", 'Row 2 ("Unit 8")'),
        ("# Food\negg\npie", "egg | pie", "a comment"),
        ("word,hint,notes\negg,a,boiled", "egg=a", 'Column 3 ("notes, boiled")'),
        (f"egg\n{'x' * 101}\npie", "egg | pie", "at most 100"),
        (f"egg\t{'x' * 300}", f"egg={'x' * 199}…", "cut to 200"),
        ('egg,"two\nlines"\npie,b', "egg=two lines | pie=b", "several lines"),
        ('egg,"open\npie,b\njam,c', 'egg="open | pie=b | jam=c', "never closed"),
        ("Yes, please\nThank you\nHere you are", "Yes, please | Thank you | Here you are", "kept whole"),
        ("cat,dog\negg,milk", "cat | dog | egg | milk", "all read as words"),
        ("apple,red\nbanana,yellow", "apple=red | banana=yellow", "No header says"),
        ("\x1b[32megg\x1b[0m\npie", "egg | pie", "control characters"),
        ("hint,copies\nもも,2", "もも*2", 'from the column "hint"'),
        ("Pets\ncat\ndog", "Pets | cat | dog", "If it is a title"),
        ("hen,10\nfox,6", "hen*10 | fox*6", "read as copies"),
    ],
)
def test_what_is_left_out_changed_or_unsure_has_a_note(text, wanted, note):
    listing = read(text)
    assert spelled(listing) == wanted
    assert note in " ".join(listing.notes)


def test_a_plain_list_needs_no_notes_and_gets_pictures_and_spoken_forms():
    listing = read("word,hint,spoken\napple,りんご,\nzorb,,a zorb")
    assert listing.words == (Word("apple", "an apple", "red-apple", "りんご"), Word("zorb", "a zorb"))
    assert listing.notes == ()


def test_a_layout_overrides_the_guess():
    assert spelled(read("word,hint\nten,10", "hint,word", header=False)) == "hint=word | 10=ten"
    assert spelled(read("Fruit,Fruta\napple,manzana", header=True)) == "apple=manzana"
    assert spelled(read("cat,dog\negg,milk", "word,word")) == "cat | dog | egg | milk"
    assert spelled(read("cat,dog\negg,milk", "word")) == "cat | egg"


@pytest.mark.parametrize(
    ("text", "columns", "code", "cause"),
    [
        *(
            (f"word,copies\negg,2\npie,{bad}", None, "copies", f'row 3 has "{bad}"')
            for bad in ("many", "-1", "2.5", "101", "1.000")
        ),
        ("word,hint", None, "no-words", "no words under it"),
        ("a,b\nc,d", "skip,hint,word", "columns", "2 columns"),
        ("a,b,c\nd,e,f", "word,hint,hint", "columns", "two columns"),
        ("a,b\nc,d", "word,tip", "columns", '"tip"'),
    ],
)
def test_refusals(text, columns, code, cause):
    with bad_input(code, cause):
        read(text, columns)


PIECES = [
    "\n",
    "\n",
    "\t",
    ",",
    ";",
    " - ",
    ":",
    " ",
    '"',
    "(",
    ")",
    "1",
    "2.",
    "•",
    "#",
    "#guid column:1",
    "---",
    "\u200b",
]
NAMES = ["word", "hint", "copies", "no", "English", "notes", "spoken", "Unit 1", "apple", "cat", "もも", "total"]


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES + NAMES), max_size=25).map("".join))
def test_any_text_is_refused_or_gives_a_layout_that_reads_the_same(text):
    try:
        listing = read(text)
    except BadInput:
        return
    assert read_table(split(text), listing.layout.columns, listing.layout.header).words == listing.words


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ([], "no-words"),
        ([Word(" ", "a")], "word"),
        ([Word("a", "")], "word"),
        ([Word("a\nb", "a")], "word"),
        ([Word("a", "a", hint="\ud800")], "word"),
        ([Word("x" * 101, "a")], "too-long"),
        ([Word("caf\u00e9", "a"), Word("cafe\u0301 ", "a")], "repeated-word"),
        ([Word("a", "a", copies=0)], "copies"),
        ([Word("a", "a", copies=101)], "copies"),
        ([Word(str(n), "a") for n in range(2_001)], "too-many-words"),
    ],
)
def test_words_that_make_no_deck(words, code):
    with bad_input(code):
        check_words(words)
