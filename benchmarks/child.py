"""How much of a game against one bot a child spends watching, in the real client and in real time."""

import argparse
import asyncio
import json
import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, async_playwright
from school.servers import Server

from swapfish.gofish.levels import LEVELS

TARGETS = {"watching_percent": 40, "longest_s": 8}
LETTERS_PER_SECOND = 15
CHILD = Path(__file__).with_name("child.js").read_text().rstrip().removesuffix(";")
TAUGHT = "taught"
PAIRS = [name for name, level in LEVELS.items() if level.max_set == 2]
PATIENCE = 1800

OPEN_ROOM = """async (setup) => {
  const headers = { "X-Swapfish-Key": JSON.parse(localStorage.getItem("swapfish.1.key")) };
  const { code } = await (await fetch("api/rooms", { method: "POST", headers, body: JSON.stringify(setup) })).json();
  location.hash = `#/room/${code}`;
}"""


async def play(browser: Browser, url: str, game: str, tap: float) -> list[float]:
    """The seconds of each stretch of watching. A tap comes between each and the next."""
    level = LEVELS["pairs-to-5" if game == TAUGHT else game]
    # A card's flight is waited for whether or not it is drawn, and drawing many games at once would slow them all.
    context = await browser.new_context(viewport={"width": 768, "height": 1024}, reduced_motion="reduce")
    manner = json.dumps({"tap": tap * 1000, "lettersPerSecond": LETTERS_PER_SECOND})
    await context.add_init_script(f"({CHILD})({manner})")
    page = await context.new_page()
    await page.goto(url)
    await page.wait_for_function("localStorage.getItem('swapfish.1.key')")
    players = [{"animal": "fox"}, {"animal": "otter", "bot": "gentle"}]
    setup = {"kind": "go-fish", "preset": level.name, "players": players, "taught": game == TAUGHT}
    await page.evaluate(OPEN_ROOM, setup)
    stretches = await asyncio.wait_for(page.evaluate("(target) => play(target)", level.target), PATIENCE)
    await context.close()
    return [milliseconds / 1000 for milliseconds in stretches]


def summary(game: str, played: Sequence[list[float]], tap: float) -> dict[str, str | float]:
    watched = [sum(stretches) for stretches in played]
    lengths = [sum(stretches) + tap * (len(stretches) - 1) for stretches in played]
    return {
        "game": game,
        "minutes": round(sum(lengths) / len(played) / 60, 1),
        "watching_percent": round(100 * sum(watched) / sum(lengths), 1),
        "worst_percent": round(max(100 * part / whole for part, whole in zip(watched, lengths, strict=True)), 1),
        "longest_s": round(max(map(max, played)), 1),
    }


async def measure(games: Sequence[str], deals: int, tap: float) -> list[dict[str, str | float]]:
    """All the games are played at once, since nearly all of their time is waiting."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("SWAPFISH_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    with TemporaryDirectory() as data:
        server = Server([sys.executable, "-m", "swapfish", "serve", "--no-browser", "--data", data, "--port"])
        try:
            await server.start()
            async with async_playwright() as playwright:
                browser = await playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
                played = await asyncio.gather(
                    *(asyncio.gather(*(play(browser, server.url, game, tap) for _ in range(deals))) for game in games)
                )
        finally:
            server.kill()
    return [summary(game, each, tap) for game, each in zip(games, played, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench child", description=__doc__)
    usual = [TAUGHT, "pairs-to-5", "pairs-to-10", "pairs-to-13"]
    parser.add_argument("--games", nargs="+", choices=[TAUGHT, *PAIRS], default=usual, metavar="LEVEL")
    parser.add_argument("--deals", type=int, default=4, help="of each game")
    parser.add_argument("--tap", type=float, default=3, help="the seconds that the child takes over each tap")
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    if flags.deals < 1 or flags.tap <= 0:
        parser.error("--deals and --tap must be above 0")
    rows = asyncio.run(measure(flags.games, flags.deals, flags.tap))
    worst = {name: max(float(row[name]) for row in rows) for name in TARGETS}
    if flags.json:
        print(json.dumps({"targets": TARGETS, **worst, "games": rows}))
        return
    lines: list[Iterable[object]] = [rows[0], *(row.values() for row in rows)]
    for cells in lines:
        print("".join(f"{cell:>18}" for cell in cells))
    for name, target in TARGETS.items():
        print(f"{name}: {worst[name]}, against at most {target}: {'met' if worst[name] <= target else 'MISSED'}")


if __name__ == "__main__":
    main()
