"""The two tables of the printed plan: its minutes, and the words to take out for each size of class."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

LESSON_MINUTES = 45
DEALING, SCORING = 3, 2
# Of words, phrases and reflection together.
SHORTEST_TALK, LONGEST_TALK = 10, 32
# The table is for classes this much smaller or larger.
NEARBY = 4
MOST_ROWS = 4


class ClassSizes(NamedTuple):
    fewest: int
    most: int
    taken_out: frozenset[str]


def timetable(rounds: int, minutes: int) -> dict[str, int]:
    """The talk takes what the rounds leave of the lesson. Where they leave too little, the total says so."""
    playing = rounds * (DEALING + minutes + SCORING)
    talk = min(LONGEST_TALK, max(SHORTEST_TALK, LESSON_MINUTES - playing))
    reflect = round(talk / 6)
    phrases = (talk - reflect) // 2
    steps = {"words": talk - reflect - phrases, "phrases": phrases, "reflect": reflect}
    return steps | {"deal": DEALING, "trade": minutes, "score": SCORING, "total": playing + talk}


def class_sizes(pupils: int, taken_out: Mapping[int, tuple[str, ...]], classes: Sequence[int] = ()) -> list[ClassSizes]:
    """Neighboring sizes that take out the same words share a row. Those near `pupils` or of `classes` are kept."""
    rows: list[ClassSizes] = []
    for size, words in sorted(({pupils: ()} | dict(taken_out)).items()):
        if rows and (rows[-1].most, rows[-1].taken_out) == (size - 1, frozenset(words)):
            rows[-1] = rows[-1]._replace(most=size)
        else:
            rows.append(ClassSizes(size, size, frozenset(words)))
    nearest = sorted(rows, key=lambda row: max(row.fewest - pupils, pupils - row.most, 0))
    named = [row for row in rows if any(row.fewest <= size <= row.most for size in classes)]
    return sorted({*nearest[:MOST_ROWS], *named}, key=lambda row: row.fewest)
