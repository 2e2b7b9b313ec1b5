"""`swapfish print`"""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from swapfish import BadInput
from swapfish.cli import lessons
from swapfish.cli.tables import printable
from swapfish.core.reasons import Code
from swapfish.messages import languages

app = typer.Typer(help="Make a kit to print, as a PDF.", no_args_is_help=True, rich_markup_mode=None)


class Paper(StrEnum):
    a4 = "a4"
    letter = "letter"


class Ink(StrEnum):
    color = "color"
    line = "line"


class Cards(StrEnum):
    full = "full"
    mini = "mini"


Output = Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.", readable=False)]
PaperFlag = Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the paper.")]
InkFlag = Annotated[Ink, typer.Option(case_sensitive=False, help="Color, or line art that saves ink.")]
CardsFlag = Annotated[Cards, typer.Option(case_sensitive=False, help="Playing cards, or small ones, 25 to a sheet.")]
Language = Annotated[str, typer.Option(help="The language of the sheets.", metavar=f"[{'|'.join(languages())}]")]
Backs = Annotated[bool, typer.Option("--backs", help="Add backs to the cards, for printing on both sides.")]


@app.command()
def trading(
    students: lessons.Students,
    output: Output,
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
    dialogue: lessons.DialogueFlag = None,
    title: Annotated[str, typer.Option(help="A name for the lesson.", show_default=False)] = "",
    paper: PaperFlag = Paper.a4,
    ink: InkFlag = Ink.color,
    cards: CardsFlag = Cards.full,
    language: Language = "en",
    parts: Annotated[
        str | None,
        typer.Option(help="Only some of cards, flashcards, poster, phrases, scores and lesson, with commas."),
    ] = None,
    dealt: Annotated[
        bool, typer.Option("--dealt", help="Print each hand as a strip, with the values of that deal.")
    ] = False,
    backs: Backs = False,
    as_json: lessons.AsJson = False,
) -> None:
    """The Trading Game's cards and sheets, for the deal that `swapfish deal` gives with the same flags."""
    from swapfish.printing.options import TradingKit, TradingPart
    from swapfish.printing.trading import trading_job
    from swapfish.printing.typeset import pdf_of

    if file and output.exists() and file.exists() and output.samefile(file):
        raise BadInput(Code.UNWRITABLE, f"{output} is the word list: choose another name for the PDF")
    words, photos = lessons.chosen_words(pack, file, hints, columns, header, sheet, encoding)
    lesson = lessons.lesson_of(words, students, seed, hand, copies, multipliers)
    lessons.plan_with_notes(lesson, own_words=file is not None)
    chosen = _parts(parts, get_args(TradingPart))
    spoken = lessons.chosen_dialogue(dialogue, pack, words)
    kit = TradingKit(lesson, title, paper.value, ink.value, chosen, dealt, backs, cards.value, language.lower(), spoken)
    _save(output, pdf_of(trading_job(kit, photos)), as_json)


@app.command("go-fish")
def go_fish(
    output: Output,
    preset: Annotated[str, typer.Option(help="rook, standard, uno or a ready level, such as two-digit.")] = "rook",
    target: Annotated[int | None, typer.Option(help="Instead of the preset's target.")] = None,
    highest: Annotated[int | None, typer.Option(help="Instead of the preset's highest card.")] = None,
    copies: Annotated[int | None, typer.Option(help="Instead of the preset's copies of each card.")] = None,
    max_set: Annotated[int | None, typer.Option(help="The most cards in a set: 2 is pairs only.")] = None,
    sums: Annotated[str | None, typer.Option(help="add, plus-minus or two-digit.")] = None,
    paper: PaperFlag = Paper.a4,
    ink: InkFlag = Ink.color,
    cards: CardsFlag = Cards.full,
    language: Language = "en",
    parts: Annotated[str | None, typer.Option(help="Only some of cards, rules and sums, with commas.")] = None,
    backs: Backs = False,
    as_json: lessons.AsJson = False,
) -> None:
    """Number cards, rules and a sheet for sums, for Addition Go Fish."""
    from swapfish.printing.gofish import go_fish_job
    from swapfish.printing.options import GoFishKit, GoFishPart
    from swapfish.printing.typeset import pdf_of

    chosen = _parts(parts, get_args(GoFishPart))
    kit = GoFishKit(
        preset,
        target,
        highest,
        copies,
        max_set,
        paper.value,
        ink.value,
        chosen,
        backs,
        sums,
        cards.value,
        language.lower(),
    )
    _save(output, pdf_of(go_fish_job(kit)), as_json)


def _parts(text: str | None, known: tuple[Any, ...]) -> tuple[Any, ...]:
    names = known if text is None else [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in known:
            raise BadInput(Code.PARTS, f"unknown part {name!r}: the parts are {', '.join(known)}")
    return tuple(part for part in known if part in names)


def _save(output: Path, pdf: bytes, as_json: bool) -> None:
    """A file already there is replaced only by a whole new one."""
    try:
        # A pipe or a device cannot be replaced, and holds nothing to lose.
        if output.exists() and not output.is_file():
            output.write_bytes(pdf)
            return
        file = output.resolve()
        draft = file.with_name(f".{file.name}.partial")
        try:
            draft.write_bytes(pdf)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(Code.UNWRITABLE, f"cannot write {output}: {(error.strerror or str(error)).lower()}") from None
    print(json.dumps({"file": str(output), "bytes": len(pdf)}) if as_json else f"Wrote {printable(str(output))}")
