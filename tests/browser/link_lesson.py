"""A whole lesson from one link, known only by its screens. The steps are the same with a server and without one."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser import paper
from tests.browser.linked import LinkedPupil, swap

PRESENT = (1, 2, 4, 5, 6, 7)
TABLET = (768, 1024)


def shown_link(device):
    return device.page.get_by_role("textbox", name="Link", exact=True).input_value()


def make_link(projector, look):
    """For a class of seven in two teams, of whom number 3 is absent."""
    page = projector.page
    page.evaluate("location.hash = '#/lessons/new'")
    projector.tap("The Trading Game", "Food 40 words", "The tablets are the cards")
    page.get_by_text("Change the rules").tap()
    page.get_by_label("Teams (0 for none)", exact=True).fill("2")
    projector.tap("Get a link for the class")
    page.get_by_label("Class name").fill("4-1")
    page.get_by_label("Pupils", exact=True).fill("7")
    page.get_by_role("checkbox", name="3", exact=True).uncheck()
    projector.sees("Here today: 6")
    look(projector, "link-class")
    projector.tap("Make the link")
    link = shown_link(projector)
    assert page.get_by_role("img", name="QR code").bounding_box()["height"] > 0.85 * page.viewport_size["height"]
    look(projector, "link-code")
    return link


def board(projector):
    tiles = projector.page.get_by_role("list", name="Today's points").get_by_role("img", name=re.compile("point"))
    tiles.first.wait_for()
    labels = (label.rpartition(", ") for label in tiles.evaluate_all("(all) => all.map((each) => each.ariaLabel)"))
    return {word: int(points.split()[0]) for word, _, points in labels}


def by_the_rules(hand, values):
    return sum(values[word] for word in hand) * {3: 2, 4: 4}.get(max(Counter(hand).values()), 1)


def trade(one, other):
    mine, theirs = Counter(one.hand()), Counter(other.hand())
    gives, gets = next((a, b) for a in mine for b in theirs if a != b)
    swap(one, other, gives, gets)
    moved = Counter([gets]), Counter([gives])
    assert (Counter(one.hand()), Counter(other.hand())) == (mine + moved[0] - moved[1], theirs + moved[1] - moved[0])


def play_round(projector, pupils, pairs):
    """From the values to the typed totals. Returns the values, and each team's total."""
    values = board(projector)
    assert [pupil.values() for pupil in pupils] == [values] * len(pupils)
    projector.tap("Next: Trade", "Start the clock")
    for one, other in pairs:
        trade(pupils[one], pupils[other])
    projector.tap("Ring the bell", "Ring the bell", "Next: Scores")
    scores = [by_the_rules(pupil.hand(), values) for pupil in pupils]
    for pupil, score in zip(pupils, scores, strict=True):
        pupil.tap("The bell rang", "Yes", *str(score), "Check")
    for pupil, score in zip(pupils, scores, strict=True):
        expect(pupil.page.get_by_role("main").get_by_text(re.compile(rf"^{score} points$"))).to_be_visible()
    teams = scores[::2], scores[1::2]
    expect(projector.page.get_by_text("but the class has")).to_have_count(0)
    paper.type_totals(projector, *("+".join(map(str, team)) for team in teams))
    projector.tap("Next: Results")
    return values, [sum(team) for team in teams]


def teach_from_a_link(projector, device, look):
    link = make_link(projector, look)
    pupils = [LinkedPupil(device(link, TABLET), number) for number in PRESENT]
    for pupil in pupils:
        pupil.hand()
        pupil.device.context.set_offline(True)
    paper.step(projector, "Values")
    first, before = play_round(projector, pupils, [(0, 1), (2, 3), (4, 5)])

    projector.tap("Next round")
    projector.sees("On your tablet: round 2")
    paper.reload(projector)
    paper.step(projector, "Link")
    assert shown_link(projector) == link
    projector.tap("Next: Values")
    for pupil in pupils:
        pupil.next_round(2)
    second, after = play_round(projector, pupils, [(0, 5), (2, 1)])
    assert second != first
    for team, *rounds in zip("AB", before, after, strict=True):
        row = paper.ranking(projector).filter(has=projector.page.get_by_role("img", name=f"Team {team}"))
        expect(row).to_contain_text("".join(map(str, (*rounds, sum(rounds)))))

    paper.step(projector, "Class")
    projector.page.get_by_role("checkbox", name="3", exact=True).check()
    projector.sees("until you make a new link")
    projector.tap("Make a new link", "Make a new link")
    assert shown_link(projector) != link
