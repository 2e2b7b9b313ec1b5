"""The guide to a first lesson, as a teacher finds it."""

from playwright.sync_api import expect

SHOWN = "(pictures) => Promise.all(pictures.map((each) => each.decode().then(() => each.src)))"


def test_the_guide_is_fetched_only_by_its_reader_and_follows_the_language(device, url, look):
    fetched = []
    teacher = device(url, prepare=lambda context: context.on("request", lambda request: fetched.append(request.url)))
    teacher.tap("For teachers")
    teacher.sees("New lesson")
    assert [address for address in fetched if "/guide/" in address] == []

    teacher.tap("Your first lesson: The Trading Game")
    expect(teacher.page.get_by_role("listitem").first).to_contain_text("tap For teachers, New lesson and The Trading")
    look(teacher, "guide", sizes={})
    teacher.tap("Language", "にほんご")
    expect(teacher.page.get_by_role("listitem").first).to_contain_text("「新しい授業」")
    pictures = teacher.page.locator("main li img").evaluate_all(SHOWN)
    assert len(pictures) == 8
    assert all("/ja-trading-" in address for address in pictures)
    assert teacher.page.request.get(pictures[0]).headers["content-type"] == "image/jpeg"
