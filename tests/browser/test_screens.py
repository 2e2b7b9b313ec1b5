"""Every screen at every size. Set SWAPFISH_SHOTS to a folder to keep the screenshots."""

import pytest

from tests.browser.children import Fisher, Trader
from tests.browser.teachers import paste


def test_go_fish_screens(device, url, look, beat):
    phone = device(url)
    child = Fisher(phone)
    look(phone, "home")
    phone.tap("Addition Go Fish")
    look(phone, "fish-setup")
    phone.tap("Your own rules")
    look(phone, "fish-own-rules")
    phone.tap("Done", "Otter")
    look(phone, "fish-player")
    phone.tap("Done", "Play")
    for _ in range(2):
        child.step()
    child.play_until("lay")
    look(phone, "fish-lay")
    child.pick(child.cards_making(lambda total: total == 10))
    look(phone, "fish-sum")
    phone.tap("Lay these cards")
    phone.page.locator(".slate").wait_for(state="hidden")
    child.play_until("ask")
    look(phone, "fish-whom")
    child.choose_rival()
    look(phone, "fish-what")
    phone.tap("For grown-ups")
    look(phone, "menu")
    phone.tap("Close")
    child.play_until("ending")
    look(phone, "fish-end")


def test_the_fullest_table(device, url, look, beat):
    phone = device(url)
    child = Fisher(phone)
    phone.tap("Addition Go Fish", "Make 15", "Add a player", "Done", "Add a player", "Steady", "Done", "Play")
    child.play_until("cover")
    look(phone, "full-cover")
    for _ in range(16):
        child.step()
    child.play_until("lay")
    child.lay(child.cards_making(lambda total: total != 15))
    look(phone, "full-wrong-sum")
    phone.page.reload()
    child.play_until("ask")
    child.choose_rival()
    look(phone, "full-what")
    beat(4000)
    phone.tap("Ask for a 9")
    phone.page.wait_for_selector(".exchange .right")
    look(phone, "full-asked", axe=False)
    phone.tap("Home")
    phone.sees("Keep playing")
    look(phone, "home-unfinished")


@pytest.mark.parametrize(("name", "size", "hand", "teams"), [("trade", "12", "4", "None"), ("crowd", "24", "6", "4")])
def test_trading_screens(device, url, look, beat, name, size, hand, teams):
    beat(400)
    phone = device(url)
    child = Trader(phone)
    phone.tap("The Trading Game")
    for group, option in ("Players", size), ("Cards", hand), ("Teams", teams), ("Minutes", "10"):
        phone.choose(group, option)
    look(phone, f"{name}-setup")
    phone.tap("Play")
    phone.sees("Today's points")
    look(phone, f"{name}-board")
    phone.tap("Start trading")
    phone.page.wait_for_selector(".stall.busy")
    beat(60_000)  # nobody comes up to the child meanwhile
    look(phone, f"{name}-market")
    beat(400)
    for scene in "wishes", "replies", "button":
        child.play_until(scene)
        look(phone, f"{name}-{scene}")
    phone.finish_early()
    phone.page.wait_for_selector(".final")
    look(phone, f"{name}-count")
    phone.tap("See everyone")
    look(phone, f"{name}-ranking")


def test_teacher_screens(device, url, look):
    phone = device(url)
    rows = ["Word,Hint", "apple,りんご", "rice ball,おにぎり", "supercalifragilistic,", "an old red bicycle,じてんしゃ"]
    paste(phone, "\n".join([*rows, "cat,ねこ", "cat,ねこ"]))
    look(phone, "desk-editor")
    phone.tap("Picture for rice ball")
    phone.page.wait_for_selector(".gallery .option")
    look(phone, "desk-gallery")
    phone.tap("Close", "Play on screen", "Pick the words")
    look(phone, "own-words")
    phone.tap("Close", "Play")
    phone.sees("Today's points")
    look(phone, "own-board")
    phone.tap("Home", "Words and printing")
    phone.sees("Your decks")
    look(phone, "desk-shelf")
    phone.tap("Plan and print Animals")
    phone.sees("left over")
    look(phone, "desk-planner")
    phone.tap("Back", "Print a Go Fish kit")
    look(phone, "desk-go-fish")
