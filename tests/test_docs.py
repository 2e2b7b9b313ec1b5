"""The docs lead somewhere, and say what the product says."""

import re
from pathlib import Path

import pytest

from scripts import screenshots

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", screenshots.english_pages(), ids=lambda page: page.name)
def test_the_first_lesson_is_the_text_that_the_product_shows(page):
    assert page.read_text(encoding="utf-8") == screenshots.english_pages()[page], "run python -m scripts.screenshots"


@pytest.mark.parametrize("language", screenshots.LANGUAGES)
def test_each_step_of_the_guide_has_a_small_picture_and_no_picture_is_spare(language):
    games = screenshots.catalog(language, "guide")["games"]
    pictures = list(screenshots.SCREENSHOTS.glob(f"{language}-*"))
    wanted = {f"{language}-{game}-{step}.jpg" for game in games for step in games[game]["steps"]}
    assert {each.name for each in pictures} == wanted
    assert sum(each.stat().st_size for each in pictures) < 500_000


def texts(tree):
    return [tree] if isinstance(tree, str) else [text for part in tree.values() for text in texts(part)]


@pytest.mark.parametrize("name", ["classroom", "learning", "lessons", "printing", "progress"])
def test_what_a_teachers_page_sets_in_bold_is_on_a_screen(name):
    topics = [file.stem for file in screenshots.CATALOGS.glob("en/*.json") if file.stem not in ("guide", "kit")]
    labels = {text.partition(":")[0] for topic in topics for text in texts(screenshots.catalog("en", topic))}
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(prose(ROOT / f"docs/{name}.md").split()))
    assert bold
    assert set(bold) - labels == set()
