"""The site's Typst is an older one than the full edition's, and must set every sheet as that does."""

from pathlib import Path
from typing import get_args

from swapfish.browser.python import PACKAGE
from swapfish.browser.runtime import run_node
from swapfish.gofish.levels import LEVELS
from swapfish.messages import languages
from swapfish.printing.browser import job_json
from swapfish.printing.contents import GoFishContents
from swapfish.printing.kits import kit_job
from swapfish.printing.options import GoFishPart, PrintOptions, TradingPart
from swapfish.printing.typeset import pdf_of
from swapfish.words.packs import pack
from swapfish.words.planner import Lesson
from tests.printing.pages import contents_of, pages_of


def jobs():
    for at, language in enumerate(languages()):
        looks = {"language": language, "cards": "mini" if at else "full", "ink": "line" if at % 2 else "color"}
        market = contents_of(Lesson(pack("food", "ja")[:3], 3, seed=1), dealt=bool(at % 2))
        yield f"trading-{language}", kit_job(market, PrintOptions(get_args(TradingPart), **looks))
        level = LEVELS["pairs-to-5"]
        pond = GoFishContents("", level.rules, level.deck[::3], (2, 2), decks=2)
        yield f"go-fish-{language}", kit_job(pond, PrintOptions(get_args(GoFishPart), **looks))


def test_every_sheet_in_every_language_is_the_same_in_both_editions(site, tmp_path):
    files = {tmp_path / f"{name}.json": job for name, job in jobs()}
    for file, job in files.items():
        file.write_bytes(job_json(job))
    script = Path(__file__).with_name("typeset.mjs")
    done = run_node("node", script, next(site.glob("typesetter-*")), PACKAGE, *files, cache=tmp_path)
    assert done.returncode == 0, done.stderr
    different = []
    for file, job in files.items():
        pairs = zip(pages_of(file.with_suffix(".pdf").read_bytes()), pages_of(pdf_of(job)), strict=True)
        different += [(file.stem, at) for at, (ours, native) in enumerate(pairs) if ours.image() != native.image()]
    assert different == []
