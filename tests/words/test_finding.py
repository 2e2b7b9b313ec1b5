import pytest

from swapfish.words.finding import find_packs
from swapfish.words.packs import PACKS, pack_info


def found(text):
    return [each.pack.id for each in find_packs(text)]


def test_no_text_finds_every_pack_in_order():
    assert found(" ") == list(PACKS)
    first = find_packs("", "es")[0]
    assert (first.size, first.sample[0].hint, first.sentence) == (40, "manzana", "I want an apple.")


@pytest.mark.parametrize("text", ["months", "MONTH", "los meses", "cumpleanos", "誕生日", "ツキ", "march", "いちがつ"])
def test_a_topic_or_a_word_finds_its_pack_in_any_language(text):
    assert found(text)[0] == "months"


@pytest.mark.parametrize(
    "text",
    [
        "Let's Try! 2, Unit 7",
        "lets try2 u7",
        "Let\u2019s Try 2-7",
        "レッツトライ\uff12 ユニット\uff17",
        "unidad 7 try 2",
    ],
)
def test_a_book_and_unit_find_its_own_words_first(text):
    assert found(text) == ["fruit-and-vegetables", "pizza", "parfait"]


def test_a_book_finds_its_packs_and_no_other_books():
    assert set(found("Let's Try 1")) == {
        name for name in PACKS if any(each.book == "Let's Try! 1" for each in pack_info(name).suits)
    }
    assert found("Let's Try 2 Unit 70") == found("quantum") == []
