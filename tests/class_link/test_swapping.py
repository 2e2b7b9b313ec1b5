"""A careless class of forty plays through the page's own moves: see lesson.mjs. Python then judges each round."""

import json

from swapfish.games.trading.link import lesson_link
from swapfish.games.trading.settings import TradingSettings
from tests.class_link.reading import by_the_page
from tests.cli.running import swapfish

ROUNDS = 5
MISHAPS = {
    *("other cards", "mistap", "wrong friend", "third pupil", "another round", "not able", "taken twice", "old offer"),
    *("old reply", "another's reply", "mistapped reply", "reload", "called off", "finished", "finished late"),
    "taken when off",
}


def test_every_card_is_accounted_for_and_scores_are_the_python_scorers(tmp_path):
    lessons = TradingSettings(), TradingSettings(pack="days", hand=5), TradingSettings(pack="jobs", hand=3)
    links = [lesson_link(settings, 40, seed=seed) for seed, settings in enumerate(lessons)]
    asked = [{"fragment": made.fragment, "seed": seed, "rounds": ROUNDS} for seed, made in enumerate(links)]
    results, records, ends = by_the_page("play", asked), [], []
    for made, result in zip(links, results, strict=True):
        rules = made.plan.game.rules
        for dealt, played in zip(made.rounds[:ROUNDS], result["played"], strict=True):
            assert len(played["swaps"]) > 20
            moves = [
                {"swap": [number - 1 for number in each["pupils"]], "cards": [[card] for card in each["cards"]]}
                for each in played["swaps"]
            ]
            records.append(
                {
                    "format": 1,
                    "game": "trading",
                    "rules": {"hand": rules.hand, "multipliers": rules.multipliers},
                    "hands": list((dealt.hands | dealt.spare_hands).values()),
                    "leftover": dealt.leftover,
                    "moves": [*moves, {"end": True}],
                }
            )
            ends.append(([sorted(hand) for hand in played["hands"]], played["scores"]))

    (tmp_path / "rounds.jsonl").write_text("\n".join(map(json.dumps, records)))
    status, out, _ = swapfish("replay", tmp_path / "rounds.jsonl", "--json")
    assert status == 0, out
    assert [(each["hands"], each["scores"]) for each in map(json.loads, out.splitlines())] == ends
    assert {mishap for result in results for mishap in result["seen"]} == MISHAPS
