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
        ("Mrs. Lee's Class\nFirst Grade 2026-27\nTeacher: Jo Lee\nAva\nBen\nCy\nTotal: 3", THREE),
        ("Name\tGrade\nAva\t1\nBen\t1\nCy\t1\nTotal students: 3", THREE),
        ("Mrs. Lee\tAva\nMrs. Lee\tBen\nMr. Ito\tCy", THREE),
        ("Ava, Ben and Cy", THREE),
        ("Boys\tGirls\nAva\tBen\nCy", THREE),
        ("1\tAva\t3\tCy\n2\tBen", THREE),
        ("Ava Smith <a@school.example>; Ben Ng <b@school.example>; Cy O'Neil", WHOLE),
        ("first_name,last_name\nAva,Smith\nBen,Ng\nCy,O'Neil", WHOLE),
        ('"Last\nname"\t"First\r\nname"\nSmith\tAva\nNg\tBen\nO\'Neil\tCy', WHOLE),
        ("Smith, Jr., Al\nNg, Ben\nLee, Cy", ["Smith, Jr., Al", "Ng, Ben", "Lee, Cy"]),
        ("No.,First name,Last name,Group", []),
        ("Missy\nTotaro\nDate Ren\nTeagan", ["Missy", "Totaro", "Date Ren", "Teagan"]),
        ("Ava\nAva\nNo", ["Ava", "Ava", "No"]),
        ('=cmd()\t1\n"<b>Al\t2', ["=cmd()", "<b>Al 2"]),
        ("1\n2\n\n---", []),
        ("", []),
    ],
)
def test_a_roster_as_it_is_pasted(text, names):
    assert [child.name for child in read_roster(text)] == names


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ("氏名\t班\nAva\t\uff12班\nBen\t\nCy\t1", [2, None, 1]),
        ("Name,Math group\nAva,1.0\nBen,n/a\nCy,2.0", [1, None, 2]),
        ("Name\tGroup\nAva\tRed\nBen\tBlue\nCy\tred", [2, 1, 2]),
        ("Name\tTable\nAva\tRed\nBen\t1\nCy\t99", [2, 1, None]),
        ("Group A\nAva\nBen\n\nGroup B\nCy", [1, 1, 2]),
        ("Table 1: Ava, Ben\nTable 3: Cy", [1, 1, 3]),
        ("1班\nAva\n2班\nBen\nCy", [1, 2, 2]),
        ("Group 1\tGroup 2\nAva\tBen\nCy", [1, 2, 1]),
    ],
)
def test_groups_are_kept(text, tables):
    assert [(child.name, child.table) for child in read_roster(text)] == list(zip(THREE, tables, strict=True))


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
