"""The flags that `words`, `deal`, `print trading` and `link trading` share, and what they come to."""

import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from swapfish import BadInput
from swapfish.cli.tables import printable
from swapfish.core.reasons import Code

if TYPE_CHECKING:
    from swapfish.words.dialogues import Dialogue
    from swapfish.words.planner import Lesson, Multiplier, Plan
    from swapfish.words.word import Word

WordsAndPhotos = tuple[tuple["Word", ...], dict[str, bytes]]


class Language(StrEnum):
    ja = "ja"
    es = "es"


Students = Annotated[int, typer.Option(help="How many pupils play.")]
Pack = Annotated[str | None, typer.Option(help="A ready-made pack, such as food or animals.")]
Words = Annotated[
    Path | None, typer.Option("--words", help="Your own list or exported deck, instead of a pack.", readable=False)
]
Copies = Annotated[int | None, typer.Option(help="Copies of each word that does not state its own.", show_default="8")]
Hand = Annotated[int, typer.Option(help="Cards for each pupil, 3 to 6.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same deal.")]
Multipliers = Annotated[str, typer.Option(help="Changes to the multipliers, such as 3=2,4=5.", show_default=False)]
Hints = Annotated[Language | None, typer.Option(help="Add the packs' hints in this language to words that have none.")]
Columns = Annotated[
    str | None, typer.Option(help="What the list's columns hold: word, hint, copies, spoken or skip, with commas.")
]
Header = Annotated[
    bool | None, typer.Option("--header/--no-header", help="Whether the list's first row only names the columns.")
]
Sheet = Annotated[str | None, typer.Option(help="The name of the spreadsheet's sheet to read.")]
Encoding = Annotated[
    str | None,
    typer.Option(help="The list's encoding, such as shift_jis, cp1250 or mac_roman.", show_default="a guess"),
]
DialogueFlag = Annotated[
    str | None,
    typer.Option(
        "--dialogue",
        help="What pupils say: i-want, please, do-you-have, id-like, i-like, want-to-go or want-to-be.",
        show_default="the pack's own, or i-want",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def tell(kind: str, lines: Iterable[str]) -> None:
    for line in lines:
        print(f"{kind}: {printable(line)}", file=sys.stderr)


def listed_words(
    file: Path,
    hints: Language | None,
    columns: str | None,
    header: bool | None,
    sheet: str | None,
    encoding: str | None,
) -> WordsAndPhotos:
    from swapfish.files.lists import read_list
    from swapfish.words.exports import LARGEST_EXPORT, is_export, read_deck_file
    from swapfish.words.lists.reading import columns_of
    from swapfish.words.packs import hinted

    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(LARGEST_EXPORT + 1)
    except OSError as error:
        raise BadInput(Code.UNREADABLE, f"cannot read {file}: {(error.strerror or str(error)).lower()}") from None
    if len(data) <= LARGEST_EXPORT and is_export(data):
        from swapfish.files.photos import reencode

        if (columns, header, sheet, encoding) != (None,) * 4:
            raise BadInput(
                Code.WORDS, f"{file} is an exported deck, so it takes no --columns, --header, --sheet or --encoding"
            )
        deck, photos = read_deck_file(data, reencode)
        words = deck.words
    else:
        chosen = None if columns is None else columns_of(columns)
        listing = read_list(
            data, "" if str(file) == "-" else str(file), columns=chosen, header=header, sheet=sheet, encoding=encoding
        )
        tell("note", listing.notes)
        words, photos = listing.words, {}
    return hinted(words, hints.value) if hints else words, photos


def chosen_words(
    name: str | None,
    file: Path | None,
    hints: Language | None,
    columns: str | None,
    header: bool | None,
    sheet: str | None,
    encoding: str | None,
) -> WordsAndPhotos:
    from swapfish.words.packs import PACKS, pack
    from swapfish.words.word import shown

    if file is not None and name is None:
        return listed_words(file, hints, columns, header, sheet, encoding)
    if name is None or file is not None:
        raise BadInput(Code.WORDS, f"give either --pack ({', '.join(PACKS)}) or --words FILE")
    if (columns, header, sheet, encoding) != (None,) * 4:
        raise BadInput(
            Code.WORDS,
            "--columns, --header, --sheet and --encoding describe a list, so they go with --words, not --pack",
        )
    if name not in PACKS:
        raise BadInput(Code.UNKNOWN_PACK, f"unknown pack {shown(name)}: the packs are {', '.join(PACKS)}")
    return pack(name, hints.value if hints else None), {}


def chosen_dialogue(name: str | None, pack: str | None, words: "tuple[Word, ...]") -> "Dialogue":
    """With a note on the lines that may not be good English."""
    from swapfish.words.dialogues import DIALOGUES, Dialogue
    from swapfish.words.packs import dialogue_for
    from swapfish.words.suiting import unsuited, unsure_in
    from swapfish.words.word import shown

    own_words = words if pack is None else None
    if name is None:
        return dialogue_for(pack or "", own_words)
    dialogue = next((Dialogue(each) for each in DIALOGUES if each == name.strip().lower()), None)
    if dialogue is None:
        raise BadInput(Code.DIALOGUE, f"unknown dialogue {shown(name)}: the dialogues are {', '.join(DIALOGUES)}")
    tell("warning", (each.message for each in unsuited(dialogue, pack or "", own_words)))
    if own_words and (unsure := unsure_in(own_words, dialogue)):
        tell("note", [f"Read the sentences for these words, since their form is a guess: {', '.join(unsure)}."])
    return dialogue


def multipliers_of(multipliers: str) -> "tuple[Multiplier, ...]":
    from swapfish.words.planner import Multiplier
    from swapfish.words.word import shown

    try:
        pairs = [each.replace(":", "=").split("=") for each in multipliers.split(",") if each.strip()]
        return tuple(Multiplier(int(alike), int(factor)) for alike, factor in pairs)
    except ValueError:
        raise BadInput(
            Code.MULTIPLIER,
            f"--multipliers takes cards alike and their factor, such as 3=2,4=5, not {shown(multipliers)}",
        ) from None


def lesson_of(
    words: "tuple[Word, ...]", students: int, seed: int, hand: int, copies: int | None, multipliers: str
) -> "Lesson":
    from swapfish.words.planner import Lesson
    from swapfish.words.word import USUAL_COPIES

    changes = multipliers_of(multipliers)
    if copies is not None and (stated := sum(1 for each in words if each.copies)):
        whose = "every word" if stated == len(words) else f"{stated:,} of the {len(words):,} words"
        tell("note", [f"--copies has no effect where the list states copies, as it does for {whose}."])
    return Lesson(words, students, seed, hand, USUAL_COPIES if copies is None else copies, changes)


def plan_with_notes(lesson: "Lesson", *, own_words: bool) -> "Plan":
    from swapfish.words.planner import plan

    planned = plan(lesson)
    tell_of(planned, own_words=own_words)
    return planned


def tell_of(planned: "Plan", *, own_words: bool) -> None:
    """A pack is expected to have words to spare, but a teacher expects to see all of their own."""
    if own_words and planned.left_out:
        count = f"{len(planned.left_out):,} of your {len(planned.words) + len(planned.left_out):,} words"
        names = ", ".join(each.word for each in planned.left_out)
        tell("note", [f"The class needs fewer cards, so this deal leaves out {count}: {names}."])
    tell("warning", planned.game.warnings)
