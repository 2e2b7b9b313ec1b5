from importlib.resources import files

from swapfish import trading
from swapfish.words.packs import pack

FOOD = pack("food")


def test_each_food_is_a_different_word_with_a_picture_of_its_own():
    pictures = {path.name.partition(".")[0] for path in (files("swapfish") / "pictures").iterdir()}
    assert len({food.word for food in FOOD}) == len({food.picture for food in FOOD} & pictures) == len(FOOD)


def test_the_spoken_form_is_the_word_with_the_right_article_or_none():
    for food in FOOD:
        assert food.spoken in (food.word, ("an " if food.word[0] in "aeiou" else "a ") + food.word)


def test_the_food_pack_serves_the_largest_class_with_the_largest_hands():
    assert trading.deal([food.word for food in FOOD], 45, hand=6, seed=1).warnings == ()
