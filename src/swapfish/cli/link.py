"""`swapfish link`"""

import json
import re
from typing import Annotated

import typer

from swapfish import BadInput
from swapfish.cli import lessons
from swapfish.core.reasons import Code
from swapfish.core.shapes import quoted

app = typer.Typer(help="Make a link that a whole class plays from.", no_args_is_help=True, rich_markup_mode=None)

_SITE = re.compile(r"https?://[^\s/?#]+([/?#]\S*)?", re.IGNORECASE)


@app.command()
def trading(
    students: lessons.Students,
    site: Annotated[str, typer.Option(help="The address of a site that `swapfish site` wrote, or of a server.")],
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
    absent: Annotated[str, typer.Option(help="The numbers of absent pupils, such as 3,17.", show_default=False)] = "",
    teams: Annotated[int, typer.Option(help="How many teams the pupils count off into.")] = 0,
    occasion: Annotated[
        str, typer.Option(help="Any text, such as a class and a date. With another, devices start afresh.")
    ] = "",
    as_json: lessons.AsJson = False,
) -> None:
    """The Trading Game on pupils' own devices. Its first round is the deal of `swapfish deal` with the same flags."""
    from swapfish.games.trading.link import class_link

    if not _SITE.fullmatch(site.strip()):
        raise BadInput(Code.SITE, f"--site must be an address that begins with https:// or http://, not {quoted(site)}")
    words, _ = lessons.chosen_words(pack, file, hints, columns, header, sheet, encoding)
    lesson = lessons.lesson_of(words, students, seed, hand, copies, multipliers)
    spoken = lessons.chosen_dialogue(dialogue, pack, words)
    made = class_link(lesson, spoken, absent=_numbers(absent), teams=teams, occasion=occasion)
    lessons.tell_of(made.plan, own_words=file is not None)
    if made.photos:
        names = ", ".join(made.photos)
        lessons.tell("note", [f"Photos cannot travel in a link, so these have a picture or only their text: {names}."])
    link = made.at(site.strip())
    rounds = [{"values": each.values} for each in made.rounds]
    spares = list(made.rounds[0].spare_hands)
    print(json.dumps({"link": link, "spare_numbers": spares, "rounds": rounds}) if as_json else link)


def _numbers(typed: str) -> list[int]:
    try:
        return [int(each) for each in re.split(r"[\s,;、，]+", typed) if each]  # noqa: RUF001
    except ValueError:
        raise BadInput(Code.STUDENTS, f"--absent takes pupils' numbers, such as 3,17, not {quoted(typed)}") from None
