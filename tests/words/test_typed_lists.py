# ruff: noqa: RUF001
"""Lists as people type them, with no one separator."""

import pytest

from swapfish.words.matching import match
from swapfish.words.word import Word
from tests.words.test_reading import FRUIT, JAPANESE, SPANISH, read, spelled

FOUR = "apple=りんご | dog=犬 | cat=猫 | pig=ぶた"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("January 1月\nFebruary 2月", "January=1月 | February=2月"),
        ("1月 January\n2月 February", "January=1月 | February=2月"),
        ("dog 犬（いぬ）\nT-shirt Tシャツ\nP.E. 体育", "dog=犬（いぬ） | T-shirt=Tシャツ | P.E.=体育"),
        ("りんご　apple\nもも　peach\nおにぎりrice ball", JAPANESE),
        ("apple りんご、リンゴ\ndog 犬、いぬ", "apple=りんご、リンゴ | dog=犬、いぬ"),
        ("apple りんご、リンゴ", "apple=りんご、リンゴ"),
        ("apple - りんご\ndog: 犬\ncat（猫）\npig=ぶた", FOUR),
        ("１．ａｐｐｌｅ：りんご\n２．dog：犬\n３．cat…猫\n４．pig...ぶた", FOUR),
        ("apple - manzana\npeach=durazno\nice cream (helado)", SPANISH),
        ("apple manzana\npeach durazno\nice cream helado", SPANISH),
        ("apple pie\npeach tea\nice cream", "apple pie | peach tea | ice cream"),
        ("apple (n.) りんご\nswim (v.) 泳ぐ", "apple=りんご | swim=泳ぐ"),
        ("apple (n.) manzana\nswim (v.) nadar", "apple=manzana | swim=nadar"),
        ("appleりんご\npeachもも\nrice ballおにぎり", JAPANESE),
        ("apple x4\ndog ×2\ncat (4)\n3x pig", "apple*4 | dog*2 | cat*4 | pig*3"),
        ("apple りんご x4\ndog x2 犬", "apple=りんご*4 | dog=犬*2"),
        ("3 x 4\nbox 4\n2 × 2", "3 x 4 | box 4 | 2 × 2"),
        ("🍎 apple\npeach🍑\n🍙 rice ball", FRUIT),
        ("🍎\n🐶\n°C", "🍎 | 🐶 | °C"),
        ("apple, peach and rice ball.", FRUIT),
        ("egg, milk, fish and chips", "egg | milk | fish and chips"),
        ("egg, milk, tea\napple, peach, onion and carrot.", "egg | milk | tea | apple | peach | onion | carrot"),
        ("apple,\npeach,\nrice ball.", FRUIT),
        ("Monday, Tuesday and Friday.", "Monday | Tuesday | Friday"),
        ("math\nmusic\nP.E.", "math | music | P.E."),
        ("1. apple 2. peach\n3. rice ball", FRUIT),
        ("①apple りんご ②dog 犬\n③cat 猫 ④pig ぶた", FOUR),
        ("Fruits: apple, peach\nPets: cat, dog\nDrinks: milk", "apple | peach | cat | dog | milk"),
        ("apple: red, round\nlemon: yellow, sour", "apple=red, round | lemon=yellow, sour"),
        ("apple\tdog\tcat\tpig\nりんご\t犬\t猫\tぶた", FOUR),
        ("Unit 7\napple,dog\nりんご,犬\n\ncat,pig\n猫,ぶた", FOUR),
        ("apple,peach,ice cream\nmanzana,durazno,helado", SPANISH),
        ('"apple\nりんご","dog\n犬"\n"cat\n猫","pig\nぶた"', FOUR),
        ("apple, banana\nonion, carrot", "apple | banana | onion | carrot"),
        ("pizza,pizza\nbanana,banana", "pizza=pizza | banana=banana"),
        ("apple\tアップル\tりんご\ndog\tドッグ\t犬", "apple=りんご | dog=犬"),
        ("I want an apple.\nYes, I do.\nNo, thank you.", "an apple | Yes, I do. | No, thank you."),
        ("orange,オレンジ\norange,オレンジ色", "an orange=オレンジ | orange=オレンジ色"),
        ("word,copies\negg,\negg,2", "egg*10"),
    ],
)
def test_typed_lists(text, wanted):
    assert spelled(read(text)) == wanted


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("apple\nTシャツ\nCDプレーヤー", 'mixed in "Tシャツ", "CDプレーヤー"'),
        ("orange\napple\nchicken", 'picked in the deck editor: "orange", "chicken"'),
        ("apple (4)\ndog (2)", "read as the copies of 2 words"),
        ("Fruits: apple, peach\nPets: cat, dog", '"Fruits, Pets"'),
        ("1. apple 2. dog\n3. cat 4. apple", 'Row 2 repeats "apple"'),
    ],
)
def test_notes(text, note):
    assert note in " ".join(read(text).notes)


def test_the_frame_of_a_sentence_is_not_said_twice():
    listing = read("I want to go to Italy.\nI want some milk.\nI'd like pizza!")
    assert [each.spoken for each in listing.words] == ["to go to Italy", "some milk", "pizza"]
    assert listing.words[1] == Word("some milk", "some milk", match("milk").picture)
    assert read("word,spoken\nItaly,I want to go to Italy.").words[0].spoken == "to go to Italy"
    assert match("I want to go to Italy.").spoken == "to go to Italy"


@pytest.mark.parametrize(
    ("line", "spoken", "picture"),
    [
        ("orange,オレンジ", "an orange", "tangerine"),
        ("orange,Naranja", "an orange", "tangerine"),
        ("orange,オレンジ色", "orange", "color-orange"),
        ("chicken,にわとり", "a chicken", "rooster"),
        ("chicken,pollo", "chicken", None),
    ],
)
def test_a_hint_from_the_packs_picks_the_meaning(line, spoken, picture):
    listing = read(f"word,hint\n{line}")
    assert (listing.words[0].spoken, listing.words[0].picture) == (spoken, picture)
    assert bool(listing.notes) == (picture is None)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Fruits,Animals\napple,dog\npeach,cat\nmelon,bird", "apple | dog | peach | cat | melon | bird"),
        ("Fruits,Animals,Colors\napple,dog,red\npeach,cat,blue", "apple | dog | red | peach | cat | blue"),
        ("Fruits,Sea creatures\napple,whale\npeach,crab", "apple | whale | peach | crab"),
        ("Fruits,Animals\napple,dog\nquince,okapi\nmedlar,tapir", "apple | dog | quince | okapi | medlar | tapir"),
        ("Animals,Animales\ndog,perro\ncat,gato\ncow,vaca", "dog=perro | cat=gato | cow=vaca"),
        ("word,hint\napple,dog\npeach,cat", "apple=dog | peach=cat"),
    ],
)
def test_columns_under_topics_all_hold_words(text, wanted):
    assert spelled(read(text)) == wanted


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("strawberry (strawberries) いちご", "strawberry=いちご"),
        ("leaf(leaves),は", "leaf=は"),
        ("tooth（teeth）,は", "tooth=は"),
        ("(go) swimming,すいえい", "swimming=すいえい"),
        ("(an) apple", "apple"),
        ("(hot) dog", "hot dog"),
    ],
)
def test_brackets_do_not_hide_a_picture(line, wanted):
    for text in line, f"{line}\ncat,ねこ\ncow,うし":
        listing = read(text)
        assert spelled(listing).split(" | ")[0] == wanted
        assert listing.words[0].picture
        assert "taken off 1 word" in " ".join(listing.notes)


def test_other_brackets_stay():
    assert spelled(read("bat (animal),こうもり\ncat,ねこ")) == "bat (animal)=こうもり | cat=ねこ"
    assert spelled(read("melon (melones)\ncat (gatos)")) == "melon=melones | cat=gatos"


@pytest.mark.parametrize("leader", [" ........ ", "……", " . . . . ", ".......\t"])
def test_page_numbers_are_not_copies(leader):
    listing = read("apple~12\ndog~15\ncat~15\npig~31".replace("~", leader))
    assert spelled(listing) == "apple | dog | cat | pig"
    assert [doubt.alternatives for doubt in listing.doubts] == [("hints", "copies")]
    assert spelled(read("six~6\nten~10".replace("~", leader))) == "six=6 | ten=10"


def test_a_word_that_opens_with_brackets_is_not_the_rest_of_a_hint():
    assert spelled(read("cat,ねこ\ndog,いぬ\ncow,うし\n(an) apple")) == "cat=ねこ | dog=いぬ | cow=うし | apple"
