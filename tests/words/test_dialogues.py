import re
from dataclasses import astuple, replace

import pytest

from swapfish.core.errors import BadInput
from swapfish.words.dialogues import DIALOGUES, Dialogue, check_dialogue
from swapfish.words.forms import form_of
from swapfish.words.matching import match
from swapfish.words.packs import PACKS, pack, pack_info
from swapfish.words.script import script_for
from swapfish.words.suiting import suited_to, unsure_in
from swapfish.words.word import Word, WordForms, check_words

HERE, ME_TOO, NO_CARD = "Here you are.", "Me, too. Sorry!", "Sorry, I don't have that card."


def said(dialogue, word):
    script = script_for(dialogue, [word])
    lines = ("request", "give", "keep", "lack")
    filled = (getattr(script.filled, line).get(word.word, getattr(script.lines, line)) for line in lines)
    return script.lines.opener, *filled


def edited(**lines):
    return Dialogue("i-want", replace(DIALOGUES["i-want"], **lines))


@pytest.mark.parametrize(
    ("name", "typed", "opener", "request_", "replies"),
    [
        ("i-want", "apple", "", "I want an apple.", ("OK", "No, thanks", "I don't have an apple.")),
        ("please", "star", "What do you want?", "A star, please.", (HERE, "Sorry, no.", "Sorry, I don't have a star.")),
        (
            "do-you-have",
            "pen",
            "",
            "Do you have a pen?",
            (f"Yes, I do. {HERE}", "Yes, I do. But I need it.", "No, I don't."),
        ),
        (
            "id-like",
            "a salad",
            "What would you like?",
            "I'd like a salad.",
            (f"Sure. {HERE}", "Sorry, no.", "Sorry, I don't have a salad."),
        ),
        ("i-like", "apple", "What do you like?", "I like apples.", (HERE, ME_TOO, NO_CARD)),
        ("want-to-go", "Italy", "Where do you want to go?", "I want to go to Italy.", (HERE, ME_TOO, NO_CARD)),
        ("want-to-be", "a vet", "What do you want to be?", "I want to be a vet.", (HERE, ME_TOO, NO_CARD)),
    ],
)
def test_the_seven_dialogues(name, typed, opener, request_, replies):
    assert said(Dialogue(name), match(typed)) == (opener, request_, *replies)


@pytest.mark.parametrize(
    ("name", "typed", "line"),
    [
        ("do-you-have", "scissors", "Do you have scissors?"),
        ("do-you-have", "happy", "Do you have the happy card?"),
        ("do-you-have", "the U.K.", "Do you have the U.K.?"),
        ("please", "swim", "“Swim”, please."),
        ("want-to-go", "the U.K.", "I want to go to the U.K."),
        ("want-to-go", "hospital", "I want to go to the hospital."),
        ("want-to-go", "school", "I want to go to school."),
        ("want-to-go", "I want to go to Italy.", "I want to go to Italy."),
        ("want-to-be", "artist", "I want to be an artist."),
        ("want-to-be", "artists", "I want to be an artist."),
        ("want-to-be", "happy", "I want to be happy."),
        ("i-like", "strawberry", "I like strawberries."),
        ("i-like", "peach", "I like peaches."),
        ("i-like", "sweet potato", "I like sweet potatoes."),
        ("i-like", "sheep", "I like sheep."),
        ("i-like", "some milk", "I like milk."),
        ("i-like", "a piece of paper", "I like pieces of paper."),
        ("i-like", "Monday", "I like Mondays."),
        ("i-like", "soccer", "I like soccer."),
        ("i-like", "sing", "I like to sing."),
    ],
)
def test_a_typed_word_takes_the_form_that_the_sentence_needs(name, typed, line):
    assert said(Dialogue(name), match(typed))[1] == line


def test_a_reply_about_an_action_names_its_card():
    assert said(Dialogue(), match("swim"))[1::3] == ("I want to swim.", "I don't have “swim”.")


def test_a_correction_wins_and_settles_the_doubt():
    words, liking = [Word("moose", "a moose"), match("cat")], Dialogue("i-like")
    assert unsure_in(words, liking) == ("moose",)
    words[0] = replace(words[0], forms=WordForms(liked="moose"))
    assert (said(liking, words[0])[1], unsure_in(words, liking)) == ("I like moose.", ())
    assert form_of(words[0], "thing") == "a moose"
    with pytest.raises(BadInput, match="line break"):
        check_words([replace(words[0], forms=WordForms(role="a\nb"))])


def test_own_words_suit_the_dialogues_of_their_kind():
    assert suited_to([match("apple"), match("wombat")]) == ("i-want", "please", "do-you-have", "id-like", "i-like")
    assert suited_to([match("Spain"), match("Kenya"), match("cat")]) == ("please", "i-like", "want-to-go")


def test_edited_lines_take_any_blank_and_stay_text():
    lines = edited(form="liked", request=" Me? ＿ are  {x} \\1!", give="Take the _____.", opener="Well?")  # noqa: RUF001
    check_dialogue(lines)
    assert said(lines, match("apple"))[:3] == ("Well?", "Me? Apples are {x} \\1!", "Take the apples.")
    assert said(edited(), Word("x", "a ___ \\1"))[1] == "I want a ___ \\1."


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        ({"request": "I want it."}, "the request has no blank"),
        ({"request": "___ and ___"}, "the request has more than one blank"),
        ({"opener": "___?"}, "the opening question .* cannot have a blank"),
        ({"keep": " "}, "the reply that keeps the card is empty"),
        ({"keep": "ok."}, "two replies are the same"),
        ({"give": "x" * 81}, "the reply that gives the card has 81 characters, and the limit is 80"),
        ({"lack": "No\nway"}, "line break"),
    ],
)
def test_lines_that_cannot_be_played_are_refused(lines, refusal):
    with pytest.raises(BadInput, match=refusal):
        check_dialogue(edited(**lines))


@pytest.mark.parametrize("name", PACKS)
def test_every_line_of_a_pack_is_a_whole_sentence(name):
    for dialogue in pack_info(name).dialogues:
        for line in (
            line for each in astuple(script_for(Dialogue(dialogue), pack(name)).filled) for line in each.values()
        ):
            assert re.fullmatch(r"[A-Z][^_]*([^.]\.|\?)", line), line
            assert not re.search(r"^To |have to |I like an? |\b(to to|the the|be to)\b|go to an? ", line), line


@pytest.mark.parametrize(
    ("request_", "typed", "line"),
    [
        ("Do you have a ___?", "pen", "Do you have a pen?"),
        ("Do you have a ___?", "eraser", "Do you have an eraser?"),
        ("Do you have a ___?", "scissors", "Do you have scissors?"),
        ("Do you have a ___?", "wombat", "Do you have a wombat?"),
        ("Do you have a ___ card?", "red", "Do you have a red card?"),
        ("A ___, please.", "eraser", "An eraser, please."),
        ("Pass the ___.", "pen", "Pass the pen."),
        ("Well… do you have ___?", "pen", "Well… do you have a pen?"),
        ("Do you have\uff5e?", "pen", "Do you have a pen?"),
        *((f"Do you have {mark}?", "pen", "Do you have a pen?") for mark in ("\uff5e", "〜", "~", "○○", "…")),
    ],
)
def test_a_request_as_teachers_type_it(request_, typed, line):
    lines = edited(request=request_, give="OK~", lack="I lack ~.")
    check_dialogue(lines)
    assert said(lines, match(typed))[1:3] == (line, "OK~")
    assert said(lines, match("pen"))[4] == "I lack a pen."
