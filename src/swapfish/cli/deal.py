"""`swapfish deal`"""

import json

from swapfish import records
from swapfish.cli import lessons
from swapfish.cli.tables import print_table, printable
from swapfish.core.errors import plural


def deal(
    students: lessons.Students,
    pack: lessons.Pack = None,
    file: lessons.Words = None,
    copies: lessons.Copies = None,
    hand: lessons.Hand = 4,
    seed: lessons.Seed = 0,
    multipliers: lessons.Multipliers = "",
    hints: lessons.Hints = None,
    columns: lessons.Columns = None,
    header: lessons.Header = None,
    sheet: lessons.Sheet = None,
    encoding: lessons.Encoding = None,
    as_json: lessons.AsJson = False,
) -> None:
    """Choose the words for a class, deal the Trading Game, and print the values."""
    words, _ = lessons.chosen_words(pack, file, hints, columns, header, sheet, encoding)
    lesson = lessons.lesson_of(words, students, seed, hand, copies, multipliers)
    planned = lessons.plan_with_notes(lesson, own_words=file is not None)
    game = planned.game
    if as_json:
        print(json.dumps(records.Record(game).to_json() | {"values": dict(game.values)}))
        return
    cards = f"{plural(len(planned.words), 'word')}, {plural(len(game.leftover), 'card')} left over"
    print(f"{students} pupils with {hand} cards each: {cards}, seed {seed}")
    factors = (f"{alike} alike x{factor}" for alike, factor in game.rules.multipliers.items() if alike <= hand)
    print("Multipliers:", ", ".join(factors), end="\n\n")
    print_table(
        ["Word", "Hint", "Copies", "Left over", "Value"],
        ([w.word, w.hint or "", w.copies, game.leftover.count(w.word), game.values[w.word]] for w in planned.words),
    )
    if planned.left_out:
        print("\nNot used:", printable(", ".join(each.word for each in planned.left_out)))
    print()
    print_table(["Pupil", "Hand"], ([pupil, ", ".join(held)] for pupil, held in enumerate(game.hands, start=1)))
