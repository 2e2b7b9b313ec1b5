from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from swapfish.records import Record
from tests.browser.children import Trader
from tests.browser.device import SIZES
from tests.browser.selectors import DIALOGUE, LISTED_WORD, REPLY, WORD
from tests.browser.teachers import downloaded, field, fields, paste, shows_photo, snapshot, upload
from tests.files.workbooks import rows, workbook

LAPTOP = SIZES["laptop"]
LIST = "1. pomme\tapple\n2. raisin\tgrapes\n3. lait\tmilk\n4. gras\t<b>\n5. billet\t$5 bill\n6. oeuf\tegg\n"


def test_a_list_is_pasted_corrected_printed_and_played(device, url, beat):
    laptop = device(url, LAPTOP)
    paste(laptop, LIST)
    laptop.page.get_by_text("Columns: ").tap()
    for column, first in ("Column 1", "pomme"), ("Column 2", "apple"):
        laptop.page.get_by_label(column).select_option("Word")
        expect(field(laptop, "Word 1")).to_have_value(first)
    assert fields(laptop, "term") == ["apple", "grapes", "milk", "<b>", "$5 bill", "egg"]
    assert fields(laptop, "spoken")[:3] == ["an apple", "grapes", "milk"]
    laptop.sees("2 words without a picture")

    field(laptop, "I want… 5").fill("a $5 bill")
    field(laptop, "Copies 6").fill("6")
    laptop.tap("Picture for $5 bill")
    upload(laptop, "Upload a photo", "bill.png", snapshot())
    shows_photo(laptop)
    laptop.tap("Picture for milk")
    laptop.page.get_by_label("Find a picture").fill("cow")
    laptop.tap("cow", "Add a word")
    field(laptop, "Word 7").fill("onion")
    expect(field(laptop, "I want… 7")).to_have_value("an onion")

    laptop.tap("Plan and print")
    field(laptop, "Pupils").fill("11")
    kit = PdfDocument(downloaded(laptop, "Download the kit"))
    printed = " ".join(page.get_textpage().get_text_range() for page in kit)
    kit.close()
    for text in "11 pupils", "I want a $5 bill.", "<b>", "pomme":
        assert text in " ".join(printed.split())
    laptop.sees("7 words, 54 cards, 10 left over")

    beat(250)
    laptop.tap("Play on screen")
    expect(laptop.button("Pick the words")).to_be_enabled()
    laptop.tap("Play")
    laptop.sees("Today's points")
    assert sorted(laptop.texts(LISTED_WORD)) == ["$5 bill", "<b>", "apple", "egg", "grapes", "milk", "onion"]
    assert laptop.page.locator(f"main li:has({WORD}) [src^=photos]").count() == 1
    laptop.tap("Start trading")
    Trader(laptop).play_until("wishes")
    laptop.tap("I want a $5 bill.")
    expect(laptop.page.locator(DIALOGUE)).to_contain_text("I want a $5 bill.")
    laptop.finish_early()
    laptop.sees("Let's count!")
    assert "<b>" in Record.from_json(laptop.saved_record()).deal.values


def test_a_deck_is_its_makers_alone_until_it_is_exported(device, url):
    maker, colleague = device(url, LAPTOP), device(url, LAPTOP)
    paste(maker, "cat\ndog\nPochi")
    field(maker, "Deck name").fill("Pets")
    # A photo need not wait for the gallery.
    held = []
    maker.page.route("**/gallery", lambda route: held.append(route))
    with maker.page.expect_request("**/gallery"):
        maker.tap("Picture for Pochi")
    upload(maker, "Upload a photo", "pochi.png", snapshot())
    shows_photo(maker)
    assert held[0].request.failure is None, "the gallery has not timed out"
    held[0].continue_()
    maker.sees("Saved")
    maker.page.reload()
    expect(field(maker, "Deck name")).to_have_value("Pets")
    exported = downloaded(maker, "Export")

    colleague.page.goto(maker.page.url)
    colleague.sees("This deck is not here")
    colleague.tap("Back")
    upload(colleague, "Choose a file", "Pets.swapfish.json", exported)
    expect(field(colleague, "Deck name")).to_have_value("Pets")
    assert fields(colleague, "term") == ["cat", "dog", "Pochi"]
    shows_photo(colleague)

    colleague.tap("Delete", "Delete")
    colleague.sees("Ready-made packs")
    expect(colleague.page.get_by_label("Select Food")).to_be_visible()
    expect(colleague.page.get_by_text("Pets")).to_have_count(0)
    maker.tap("Back")
    maker.sees("Pets")


def test_packs_are_combined_with_hints(device, url):
    laptop = device(url, LAPTOP)
    laptop.tap("Words and printing")
    with laptop.page.expect_response("**/decks?hints=ja"):
        laptop.tap("日本語")
    for pack in "Food", "Animals":
        laptop.page.get_by_label(f"Select {pack}").check()
    laptop.tap("Combine 2 decks")
    expect(field(laptop, "Deck name")).to_have_value("Food + Animals")
    words = dict(zip(fields(laptop, "term"), fields(laptop, "hint"), strict=True))
    assert (words["apple"], words["cat"]) == ("りんご", "ねこ")


def test_what_cannot_be_read_or_saved_is_explained_and_loses_nothing(device, url):
    laptop = device(url, LAPTOP)
    paste(laptop, "cat\ndog")
    field(laptop, "Word 2").fill("cat")
    expect(laptop.page.get_by_role("alert")).to_contain_text("cat")
    laptop.sees("Not saved")
    laptop.tap("Back", "Go back and mend it", "Back", "Leave anyway")
    upload(laptop, "Choose a file", "photo.png", snapshot())
    expect(laptop.page.get_by_role("alert")).to_contain_text("picture")
    laptop.tap("Edit cat, dog")
    expect(field(laptop, "Word 2")).to_have_value("dog")


def test_a_short_list_gets_the_copies_that_the_class_needs(device, url):
    laptop = device(url, LAPTOP)
    paste(laptop, "apple, banana, grapes, peach, melon, cake, milk, egg")
    laptop.tap("Plan and print")
    laptop.sees("8 words, 128 cards, 8 left over")


def test_a_real_deck_that_is_too_thin_is_mended_with_one_tap(device, url):
    laptop = device(url, LAPTOP)
    paste(laptop, "Word,Copies\napple,2\nbanana,4\ngrapes,2\npeach,4")
    laptop.tap("Plan and print")
    laptop.sees("30 pupils need 120 cards")
    expect(laptop.button("Download the kit")).to_be_disabled()
    laptop.tap("Use 32 copies of each word")
    laptop.sees("4 words, 128 cards, 8 left over")
    laptop.tap("Play on screen", "Play")
    laptop.sees("Today's points")


def test_a_plan_is_found_again_and_dealt_again_with_the_same_words(device, url):
    laptop = device(url, LAPTOP)
    laptop.tap("Words and printing", "Plan and print Food")
    laptop.sees("16 words")
    words, hands = sorted(laptop.texts(LISTED_WORD)), laptop.texts("details ol")
    assert len(words) == 16
    laptop.page.reload()
    expect(laptop.page.locator("details ol")).to_have_text(hands)
    laptop.tap("Deal again")
    expect(laptop.page.locator("details ol")).not_to_have_text(hands)
    assert sorted(laptop.texts(LISTED_WORD)) == words


def test_a_removed_word_can_be_put_back(device, url):
    laptop = device(url, LAPTOP)
    paste(laptop, "cat\ndog\nfox")
    laptop.button("Remove cat").dblclick()
    assert fields(laptop, "term") == ["dog", "fox"]
    laptop.tap("Put cat back")
    assert fields(laptop, "term") == ["cat", "dog", "fox"]


def test_an_action_is_not_answered_as_if_it_were_a_duty(device, url, beat):
    beat(250)
    phone = device(url)
    phone.tap("The Trading Game", "Pick the words", "Actions", "Play", "Start trading")
    Trader(phone).play_until("replies")
    expect(phone.page.locator(DIALOGUE)).to_contain_text("I want to ")
    expect(phone.page.locator(REPLY).last).to_contain_text("I don't have “")


def test_another_sheet_of_a_workbook_is_chosen(device, url):
    laptop = device(url, LAPTOP)
    laptop.tap("Words and printing")
    upload(laptop, "Choose a file", "units.xlsx", workbook(One=rows([["cat"], ["dog"]]), Two=rows([["pen"], ["desk"]])))
    expect(field(laptop, "Word 1")).to_have_value("cat")
    laptop.page.get_by_label("Sheet").select_option("Two")
    expect(field(laptop, "Word 1")).to_have_value("pen")


def test_a_go_fish_kit_is_downloaded(device, url):
    laptop = device(url, LAPTOP)
    laptop.tap("Words and printing", "Print a Go Fish kit", "Make 15", "Letter", "Line art")
    assert downloaded(laptop, "Download the kit").startswith(b"%PDF")
