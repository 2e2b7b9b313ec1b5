import pytest

from swapfish import BadInput
from swapfish.progress.groups import Member
from swapfish.progress.roster import newcomers, read_roster

THREE = ["Ava", "Ben", "Cy"]
WHOLE = ["Ava Smith", "Ben Ng", "Cy O'Neil"]
JAPANESE = ["山田 花子", "佐藤 蓮", "鈴木 あおい"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ava\nBen\nCy", THREE),
        ("\ufeff  Ava \r\n\r\n\u200eBen\r\n\t\t\r\nCy\u00a0\r\n", THREE),
        ("Ava, Ben,Cy", THREE),
        ("Ava\tBen\tCy", THREE),
        ("Ava,\nBen,\nCy", THREE),
        ("1. Ava\n2) Ben\n3 Cy", THREE),
        ("- Ava\n• Ben\n* Cy", THREE),
        ("Name\nAva\nBen\nCy", THREE),
        ("Class 1B\nAva\nBen\nCy", THREE),
        ("1\tAva\n2\tBen\n3\t\n4\tCy\n5\t", THREE),
        ("1,Ava,F\n2,Ben,M\n3,Cy,M", THREE),
        ("Mrs. Lee, fall\n\nNo.\tStudent name\tParent\n1\tAva\tJo\n2\tBen\tKim\n3\tCy", THREE),
        ("#\tName\t#\tName\n1\tAva\t2\tBen\n3\tCy\t\t", THREE),
        ("Lee\t1B\tAva\t2019-04-02\nLee\t1B\tBen\t2019-05-06\nLee\t1B\tCy\t2020-01-01", THREE),
        ("Last Name\tFirst Name\tID\nSmith\tAva\t1041\nNg\tBen\t1042\nO'Neil\tCy\t1043", WHOLE),
        ("Ava\tSmith\ta@school.example\nBen\tNg\tb@school.example\nCy\tO'Neil\t", WHOLE),
        ("Smith, Ava\nNg, Ben", ["Smith, Ava", "Ng, Ben"]),
        ('id,name\n1,"Smith, Ava"\n2,"Ng, Ben"', ["Smith, Ava", "Ng, Ben"]),
        ("N.º;Apellidos;Nombre\n1;Núñez;José\n2;Peña;María", ["José Núñez", "María Peña"]),
        ("\uff11\u3000山田\u3000花子\n\uff12\uff0e佐藤\u3000蓮\n③鈴木\u3000あおい", JAPANESE),
        ("1番 山田 花子\n2佐藤 蓮\n3 鈴木 あおい", JAPANESE),
        ("山田 花子、佐藤 蓮、鈴木 あおい", JAPANESE),
        ("1年2組 名簿\n出席番号\t氏\u3000名\tふりがな\n1\t山田 花子\tやまだ\n2\t佐藤 蓮\t\n3\t鈴木 あおい\t", JAPANESE),
        ("番号\t姓\t名\n1\t山田\t花子\n2\t佐藤\t蓮\n3\t鈴木\tあおい", JAPANESE),
        ("1\t山田 花子\tやまだ はなこ\t女\n2\t佐藤 蓮\tさとう れん\t男\n3\t鈴木 あおい\tすずき あおい\t女", JAPANESE),
        ("Ava\nAva\nNo", ["Ava", "Ava", "No"]),
        ('=cmd()\t1\n"<b>Al\t2', ["=cmd()", "<b>Al 2"]),
        ("1\n2\n\n---", []),
        ("", []),
    ],
)
def test_a_roster_as_it_is_pasted(text, names):
    assert [child.name for child in read_roster(text)] == names


def test_a_column_of_groups_is_kept():
    assert [child.table for child in read_roster("氏名\t班\nはな\t\uff12班\nれん\t\nそら\t1")] == [2, None, 1]


def test_pasting_again_adds_only_those_who_are_new():
    members = (Member("fox"), Member("otter", "Ava"), Member("frog", "Ben"))
    assert newcomers("Ava\nBen\nAva\nCy", members) == ((Member("rabbit", "Ava"), Member("panda", "Cy")), 2)


@pytest.mark.parametrize(
    ("text", "reason"), [("Ava\n" * 61, "class-full"), ("A" * 61, "long-label"), ("1." * 20_000, "long-label")]
)
def test_what_cannot_be_a_class_is_refused(text, reason):
    with pytest.raises(BadInput) as refusal:
        newcomers(text, ())
    assert refusal.value.problem.reason == reason
