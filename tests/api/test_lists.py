from tests.api.test_saved import exported
from tests.server.teaching import deck, granted, refused


def hints(answer):
    return {each["word"]: each["hint"] for each in granted(answer)["listing"]["words"]}


def test_the_teacher_names_the_encoding(teacher):
    data = "apple,jabłko\nturtle,żółw\n".encode("cp1250")
    assert granted(teacher.read(data))["listing"]["note_problems"][0]["reason"] == "guessed-encoding"
    assert hints(teacher.read(data, encoding="cp1250")) == {"apple": "jabłko", "turtle": "żółw"}
    assert '"klingon" is no encoding' in refused(teacher.read(data, encoding="klingon"))


def test_the_teacher_answers_a_doubt_and_her_last_answer_counts(teacher):
    text = "cat,gato\nUnit 8\ndog,perro"
    (doubt,) = granted(teacher.read(text))["listing"]["doubts"]
    assert (doubt["key"], doubt["alternatives"]) == ("2", ["word", "joined"])
    assert list(hints(teacher.read(text, choices="2:joined,2:word"))) == ["cat", "Unit 8", "dog"]
    assert "choices" in refused(teacher.read(text, choices="2:maybe"))


def test_a_file_of_saved_things_is_sent_to_its_page(teacher):
    granted(teacher.put("api/decks/mine", json=deck()))
    assert "import it on the page" in refused(teacher.read(exported(teacher), name="saved.json"))


def test_each_meaning_of_a_word_keeps_what_the_teacher_typed(teacher):
    meanings = granted(teacher.read("word,hint,copies\nbat,my clue,3\napple,,\norange,オレンジ色,"))["listing"][
        "meanings"
    ]
    assert list(meanings) == ["bat"]
    assert len({each["picture"] for each in meanings["bat"]}) > 1
    assert {(each["hint"], each["copies"]) for each in meanings["bat"]} == {("my clue", 3)}
