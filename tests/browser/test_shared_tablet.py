"""Several pupils on one tablet, when one comes late and when the tablet dies."""

from playwright.sync_api import expect

from tests.browser.classroom import join, manage_pupil, open_class
from tests.browser.selectors import PUPIL

# As quick as a finger, however busy the machine. The second tap is aimed at the worst button that it could meet.
DOUBLE_TAP = """async (chip) => {
  const taps = [1, 2].map((detail) => new MouseEvent("click", { bubbles: true, detail, clientX: 400, clientY: 300 }));
  chip.dispatchEvent(taps[0]);
  await new Promise(requestAnimationFrame);
  const buttons = [...document.querySelectorAll("[role=dialog] button")];
  buttons.find((each) => /^Remove/.test(each.textContent)).dispatchEvent(taps[1]);
}"""


def test_a_late_pupil_is_dealt_in_and_everyone_moves_to_a_new_tablet(device, url):
    teacher = open_class(device, url)
    tablet = join(device, teacher, "Owl")
    teacher.tap("Start")
    teacher.sees("to go")
    teacher.page.locator(PUPIL).evaluate(DOUBLE_TAP)
    teacher.tap("Let a bot play")
    manage_pupil(teacher, "Owl", "Give the seat back")

    tablet.tap("For grown-ups", "Add a friend", "Whale")  # who takes the bot's seat
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)
    tablet.tap("For grown-ups", "Add a friend", "Crab")
    tablet.sees("You play in the next game")
    teacher.page.locator(PUPIL, has_text="Crab").tap()
    teacher.tap("deal this pupil in")
    teacher.sees("Cards in the game under way: Owl and Whale")
    teacher.tap("Yes, go on")
    expect(tablet.page.get_by_text("You play in the next game")).to_have_count(0)

    manage_pupil(teacher, "Owl", "Move everyone")
    spare = device(f"{url}#/join/{teacher.code}")
    spare.tap("Whale")
    spare.page.get_by_role("heading", name="Pass to Whale").wait_for()
    for waiting, animal in (2, "Owl"), (1, "Crab"):
        expect(spare.page.get_by_role("dialog").get_by_role("group").get_by_role("button")).to_have_count(waiting)
        spare.tap(animal)
    expect(teacher.page.locator(PUPIL, has_text="tablet 1")).to_have_count(3)
    expect(spare.page.get_by_role("dialog")).to_have_count(0)
