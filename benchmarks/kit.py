"""The time and memory that a whole Trading Game kit takes, at 160 cards and at ten times that."""

import argparse
import json
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import get_args

from swapfish.printing.options import Ink, TradingKit
from swapfish.words.packs import FIRST_PACKS, pack
from swapfish.words.planner import Lesson, plan

COPIES, HAND, LEFTOVER = 8, 4, 12
SIZES = (160, 1_600)
# The kernels disagree on the unit of ru_maxrss.
RSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


def kit_of(cards: int, ink: Ink, dealt: bool) -> TradingKit:
    """Every word has a picture of its own and a Japanese hint."""
    pictured = {each.picture: each for name in FIRST_PACKS for each in pack(name, "ja") if each.picture}
    words = tuple({each.word: each for each in pictured.values()}.values())[: cards // COPIES]
    return TradingKit(Lesson(words, students=(cards - LEFTOVER) // HAND, seed=1), "Benchmark", ink=ink, dealt=dealt)


def make(kit: TradingKit) -> dict[str, float]:
    """Runs in a new process, so it pays for importing Typst and reading the fonts, and finds nothing cached."""
    start, cpu = time.perf_counter(), time.process_time()
    from swapfish.printing.trading import trading_job
    from swapfish.printing.typeset import pdf_of

    pdf = pdf_of(trading_job(kit))
    return {
        "seconds": time.perf_counter() - start,
        "cpu_seconds": time.process_time() - cpu,
        "peak_rss_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / RSS_PER_MB,
        "pdf_mb": len(pdf) / 1e6,
    }


def measure(kit: TradingKit, runs: int) -> dict[str, float]:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn"), max_tasks_per_child=1) as pool:
        samples = list(pool.map(make, [kit] * runs))
    words = plan(kit.lesson).words
    return {
        "cards": sum(each.copies or 0 for each in words),
        "words": len(words),
        **{key: round(median(sample[key] for sample in samples), 2) for key in samples[0]},
        "slowest_seconds": round(max(sample["seconds"] for sample in samples), 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench kit", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="runs of each size, of which the median is given")
    parser.add_argument("--ink", choices=get_args(Ink), default="color")
    parser.add_argument("--dealt", action="store_true", help="cards in the order of the deal")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    if flags.runs < 1:
        parser.error("--runs must be 1 or more")
    kits = [measure(kit_of(cards, flags.ink, flags.dealt), flags.runs) for cards in SIZES]
    if flags.json:
        print(json.dumps({"runs": flags.runs, "ink": flags.ink, "dealt": flags.dealt, "kits": kits}))
        return
    for figure in kits[0]:
        print(f"{figure:16}" + "".join(f"{kit[figure]:>10,}" for kit in kits))


if __name__ == "__main__":
    main()
