"""Prints the client's TypeScript types and constants, from the Python ones."""

import dataclasses
import json
from collections.abc import Mapping
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from swapfish import gofish, trading
from swapfish.api import answers
from swapfish.api.lesson_kits import LessonKit
from swapfish.api.room_groups import RoomGroups, RoomPonds
from swapfish.api.room_lessons import RoomLesson, RoomLessonChange
from swapfish.api.routes import CALLS
from swapfish.api.runtime import JoinAddresses
from swapfish.core.shapes import plain
from swapfish.games.gofish import boxes
from swapfish.games.gofish import setup as gofish_setup
from swapfish.games.registry import GAMES
from swapfish.games.trading import badges
from swapfish.games.trading import setup as trading_setup
from swapfish.gofish.levels import LEVELS
from swapfish.gofish.rules import FEWEST_PLAYERS, LARGEST_MAX_SET, MOST_PLAYERS, USUAL_MAX_SET
from swapfish.lessons import lesson
from swapfish.lessons.changes import LessonChange
from swapfish.lessons.runs import RoundChange
from swapfish.progress.groups import LONGEST_LABEL
from swapfish.rooms import commands, views
from swapfish.rooms.animals import ANIMALS
from swapfish.rooms.bases import GameSetup
from swapfish.rooms.classroom import setup as class_setup
from swapfish.rooms.classroom.commands import NextClass
from swapfish.rooms.classroom.views import ClassUpdate
from swapfish.rooms.lobby import CODE_LENGTH
from swapfish.rooms.player import Help
from swapfish.saved import house_rules, importing
from swapfish.saved.link_text import LONGEST_LINK
from swapfish.saved.shared import Shared
from swapfish.trading.rules import LARGEST_HAND, MULTIPLIERS, SMALLEST_HAND
from swapfish.words.dialogues import BLANK, LONGEST_LINE
from swapfish.words.matching import Pictured
from swapfish.words.word import LARGEST_JPEG, LONGEST_SIDE, USUAL_COPIES

ROOTS = [
    commands.Request,
    views.Response,
    views.Opening,
    ClassUpdate,
    answers.OpenClass,
    JoinAddresses,
    RoomGroups,
    RoomPonds,
    RoomLesson,
    views.Unfinished,
    answers.Shelf,
    answers.Answer,
    Pictured,
    LessonKit,
]
ALIASES = {
    "Command": commands.Command,
    "Setup": GameSetup,
    "GoFishEvent": gofish.Event,
    "TradingEvent": trading.Event,
    "LessonChange": LessonChange,
    "RoomLessonChange": RoomLessonChange,
    "RoundChange": RoundChange,
    "Shared": Shared,
}
RENAMED = {
    gofish.View: "GoFishView",
    gofish.Rules: "GoFishRules",
    trading.View: "TradingView",
    trading.Rules: "TradingRules",
    commands.Request: "CommandRequest",
    importing.Outcome: "ImportedThing",
    views.Response: "CommandResponse",
    NextClass: "NextRoomClass",
}
SCALARS = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null", Any: "unknown"}
CONSTANTS = {
    "ANIMALS": ANIMALS,
    "BADGE_SIGNS": badges.SIGNS,
    "BADGE_LENGTH": badges.LENGTH,
    "LONGEST_NAME": class_setup.LONGEST_NAME,
    "LONGEST_LINK": LONGEST_LINK,
    "LONGEST_LABEL": LONGEST_LABEL,
    "CODE_LENGTH": CODE_LENGTH,
    "USUAL_HELP": plain(Help()),
    "LIMITS": gofish_setup.LIMITS
    | trading_setup.LIMITS
    | class_setup.LIMITS
    | {"players": (FEWEST_PLAYERS, MOST_PLAYERS)},
    "PAPER_LIMITS": lesson.LIMITS,
    "LONGEST_LESSON_NAME": lesson.LONGEST_NAME,
    "PAPER_BOXES": list(boxes.BOXES),
    "USUAL_MULTIPLIERS": MULTIPLIERS,
    "HAND_SIZES": list(range(SMALLEST_HAND, LARGEST_HAND + 1)),
    "TABLE_SIZES": list(range(FEWEST_PLAYERS, MOST_PLAYERS + 1)),
    "BLANK": BLANK,
    "LONGEST_LINE": LONGEST_LINE,
    "USUAL_COPIES": USUAL_COPIES,
    "LEVELS": [
        {"name": name, "lowest": min(level.deck), "highest": max(level.deck), "copies": level.copies}
        | {"stage": level.stage, "example": level.example}
        | {"target": level.target, "max_set": level.max_set, "sums": level.sums, "standards": level.standards}
        for name, level in LEVELS.items()
    ],
    "USUAL_MAX_SET": dict(USUAL_MAX_SET),
    "LARGEST_MAX_SET": LARGEST_MAX_SET,
    "GO_FISH_BOTS": list(gofish_setup.BOT_LEVELS),
    "LONGEST_RULES_NAME": house_rules.LONGEST_NAME,
    "PHOTO_LIMITS": {"side": LONGEST_SIDE, "bytes": LARGEST_JPEG},
    "TRADING_BOTS": list(trading.BOTS),
}
# Typed as their classes, so that a form can begin with one and change it.
USUAL = {
    "USUAL_GO_FISH": gofish_setup.USUAL,
    "USUAL_TRADING": trading_setup.USUAL,
    "USUAL_FAMILY": class_setup.ClassSetup(gofish_setup.USUAL, traders=class_setup.FAMILY_TRADERS, family=True),
}


def typescript(shape: Any, interfaces: dict[type, str]) -> str:  # noqa: ANN401
    """The TypeScript for a type. The dataclasses met on the way are added to `interfaces`."""
    origin, options = get_origin(shape), get_args(shape)
    if shape in SCALARS:
        return SCALARS[shape]
    if origin is Literal:
        return " | ".join(map(json.dumps, options))
    if (members := GAMES.variants.options(shape)) != (shape,):
        return " | ".join(typescript(member, interfaces) for member in members)
    if origin is tuple:
        return f"Array<{typescript(options[0], interfaces)}>"
    if origin in (dict, Mapping):
        return f"Record<string, {typescript(options[1], interfaces)}>"
    name = name_of(shape)
    if shape not in interfaces:
        interfaces[shape] = ""  # a type may hold itself
        hints = get_type_hints(shape)
        fields = (f"  {each.name}: {typescript(hints[each.name], interfaces)};\n" for each in dataclasses.fields(shape))
        interfaces[shape] = f"export interface {name} {{\n{''.join(fields)}}}"
    return name


def name_of(shape: type) -> str:
    return RENAMED.get(shape, shape.__name__)


def main() -> None:
    interfaces: dict[type, str] = {}
    for root in ROOTS:
        typescript(root, interfaces)
    aliases = [f"export type {name} = {typescript(shape, interfaces)};" for name, shape in ALIASES.items()]
    calls = "".join(
        f"  {json.dumps(name)}: {{ request: {typescript(call.shapes['request'], interfaces)};"
        f" result: {typescript(call.shapes['return'], interfaces)} }};\n"
        for name, call in CALLS.items()
        if not name.startswith("paper-")  # kept for outside scripts
    )
    aliases.append(f"export interface Calls {{\n{calls}}}")
    constants = [f"export const {name} = {json.dumps(value)} as const;" for name, value in CONSTANTS.items()]
    constants += [
        f"export const {name}: {typescript(type(value), interfaces)} = {json.dumps(plain(value))};"
        for name, value in USUAL.items()
    ]
    declared: dict[str, str] = {}
    for shape, interface in interfaces.items():
        if declared.setdefault(name_of(shape), interface) != interface:
            raise SystemExit(f"two Python types are called {name_of(shape)}: add one to RENAMED")
    header = "// Generated from the Python types by scripts/build. Do not edit."
    print(header, *declared.values(), *aliases, *constants, sep="\n\n")


if __name__ == "__main__":
    main()
