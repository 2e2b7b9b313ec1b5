"""A trading lesson's run from a link: the link that it makes, and the plan that the projector shows."""

import json
from dataclasses import replace
from hashlib import sha256
from typing import cast

from swapfish.core.errors import Problem
from swapfish.core.reasons import Reason
from swapfish.core.shapes import plain
from swapfish.games.trading.link import lesson_link
from swapfish.games.trading.plan import TradingPlan, plan_for
from swapfish.games.trading.settings import TradingSettings
from swapfish.games.trading.stacks import cards_in
from swapfish.lessons.lesson import LIMITS, Run, RunLink
from swapfish.words.decks import check_cards
from swapfish.words.dialogues import check_dialogue
from swapfish.words.script import script_for


def source_of(settings: TradingSettings, run: Run, teams: int) -> str:
    """A checksum of all that a link is made from."""
    cards = settings.listed, settings.copies, settings.seed, run.photos
    made_from = cards, settings.spoken_dialogue, settings.hand, settings.all_multipliers, run.pupils, run.away, teams
    return sha256(json.dumps(plain(made_from)).encode()).hexdigest()[:16]


def link_for(settings: TradingSettings, run: Run, teams: int) -> RunLink:
    """From the run's last round on. Each run has a link of its own, so the next class's tablets start afresh."""
    first = len(run.rounds) - 1
    made = lesson_link(
        settings,
        run.pupils,
        absent=run.away,
        seed=settings.seed + first,
        teams=teams,
        photos=run.photos,
        occasion=f"{run.id}/{first}",
    )
    game = TradingSettings(
        words=made.plan.words,
        hand=settings.hand,
        multipliers=settings.all_multipliers,
        dialogue=settings.spoken_dialogue,
    )
    leftovers, late = tuple(each.leftover for each in made.rounds), tuple(made.rounds[0].spare_hands)
    present = len(made.rounds[0].hands)
    return RunLink(made.fragment, source_of(settings, run, teams), game, present, first, leftovers, made.teams, late)


def check(link: RunLink) -> None:
    game = cast(TradingSettings, link.game)
    check_cards(game.words or ())
    check_dialogue(game.spoken_dialogue)
    _ = game.rules


def link_plan(settings: TradingSettings, run: Run) -> TradingPlan:
    """Tablets need no box, so any printed cards play no part."""
    if run.link is None:
        present, fewest = run.pupils - len(run.away), LIMITS["pupils"][0]
        plan = plan_for(replace(settings, procedure="shuffle"), None, max(present, fewest))
        too_few = Problem.of(Reason.CLASS_LINK_TOO_FEW, pupils=present)
        return replace(plan, problem=too_few) if present < fewest else plan
    game, present = cast(TradingSettings, run.link.game), run.link.present
    words = game.listed
    script = script_for(game.spoken_dialogue, words)
    plan = TradingPlan(present, None, (), game.rules, game.suggested, "shuffle", words, words, script, in_play=words)
    return replace(plan, cards=cards_in(words), spare=len(run.link.leftovers[0]))
