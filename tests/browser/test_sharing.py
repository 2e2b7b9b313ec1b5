"""A link that is made in one browser opens in another."""

from playwright.sync_api import expect

from tests.browser import paper
from tests.browser.device import PHONE, SIZES
from tests.browser.link_lesson import shown_link
from tests.browser.selectors import WORD

WORDS = [{"word": word, "spoken": word} for word in ("tofu", "miso", "<b>natto</b>", "nori")]


def test_a_lesson_its_words_and_a_level_open_in_another_browser(device, url, look):
    teacher = device(url, SIZES["laptop"])
    paper.call(teacher, "new-lesson", id="a", kind="trading", settings={"name": "Unit 7"}, game={"words": WORDS})
    paper.call(teacher, "new-lesson", id="b", kind="go-fish", settings={"help": {"ten_frames": True}})
    teacher.page.goto(f"{url}#/lessons/a")
    teacher.tap("Share")
    teacher.sees("This link opens only on this computer")
    for_colleague = shown_link(teacher)
    look(teacher, "share", sizes={"phone": PHONE})
    teacher.tap("A pupil, to practice")
    for_pupil = shown_link(teacher)
    teacher.tap("Close")
    teacher.page.goto(f"{url}#/lessons/b")
    teacher.tap("Share", "A pupil’s tablet")  # noqa: RUF001
    for_tablet = shown_link(teacher)
    teacher.page.get_by_label("Address of a published").fill("example.org/fish")
    teacher.tap("Save")
    expect(teacher.page.get_by_role("textbox", name="Link", exact=True)).to_have_value(
        for_tablet.replace(url, "https://example.org/fish/")
    )

    other = device(for_colleague)
    other.tap("Add to my lessons")
    other.sees("Unit 7")
    expect(other.button("Rename")).to_be_visible()
    other.page.goto(for_colleague)
    other.sees("You already have a copy")
    other.page.goto(for_pupil[:-9])
    other.sees("This link is cut short")
    other.page.goto(f"{url}#/trading/a-deck-of-another-browser")
    other.sees("These words are not in this browser")
    other.page.goto(for_pupil)
    other.sees("Unit 7")
    other.tap("Play", "Start trading")
    hand = other.page.get_by_role("list", name="Your cards").locator(WORD)
    expect(hand).to_have_count(4)
    assert set(hand.all_text_contents()) <= {each["word"] for each in WORDS}
    other.page.goto(for_tablet)
    other.sees("Pairs to 10")
    with other.page.expect_request(lambda request: request.url.endswith("/rooms") and request.method == "POST") as sent:
        other.tap("Play")
    setup = sent.value.post_data_json
    assert (setup["preset"], setup["players"][0]["help"]["ten_frames"]) == ("pairs-to-10", True)
    expect(other.page.get_by_role("list", name="Your cards")).to_be_visible()
