from playwright.sync_api import expect

from swapfish.records import Record
from tests.browser.children import Trader
from tests.browser.device import SIZES
from tests.browser.selectors import DIALOGUE, LISTED_WORD, REPLY, WORD
from tests.browser.teachers import cards, downloaded, field, fields, paste, shows_photo, snapshot, upload
from tests.files.workbooks import rows, workbook
from tests.printing.pages import text_of

LAPTOP = SIZES["laptop"]
RIGHT_TO_LEFT = "מה זה?"
LIST = "1. pomme\tapple\n2. raisin\tgrapes\n3. lait\tmilk\n4. gras\t<b>\n5. billet\t$5 bill\n6. oeuf\tegg\n"


def test_a_list_is_pasted_corrected_printed_and_played(device, url, beat, look):
    laptop = device(url, LAPTOP)
    laptop.tap("For teachers", "New lesson", "The Trading Game")
    laptop.page.get_by_label("Paste a list").fill(LIST)
    laptop.page.get_by_text("Columns: ").tap()
    for column, first in ("Column 1", "pomme"), ("Column 2", "apple"):
        laptop.page.get_by_label(column).select_option("Word")
        expect(cards(laptop).first).to_have_text(first)
    look(laptop, "new-lesson", sizes={})
    laptop.tap("Use these words", "Edit the words")
    laptop.sees("Check the words")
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

    look(laptop, "teacher-editor", sizes={})
    laptop.tap("Back to the lesson")
    field(laptop, "Pupils").fill("11")
    printed = text_of(downloaded(laptop, "Download the kit"))
    for text in "11 pupils", "$5 bill", "<b>", "pomme":
        assert text in printed
    laptop.sees("7 words, 54 cards")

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
    field(maker, "List name").fill("Pets")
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
    expect(field(maker, "List name")).to_have_value("Pets")
    exported = downloaded(maker, "Export")

    colleague.page.goto(maker.page.url)
    colleague.sees("This list is not here")
    colleague.tap("Back")
    upload(colleague, "Choose a file", "Pets.swapfish.json", exported)
    colleague.tap("Save this list")
    expect(field(colleague, "List name")).to_have_value("Pets")
    assert fields(colleague, "term") == ["cat", "dog", "Pochi"]
    shows_photo(colleague)

    colleague.tap("Delete", "Delete")
    colleague.sees("Ready-made packs")
    expect(colleague.page.get_by_label("Select Food")).to_be_visible()
    expect(colleague.page.get_by_text("Pets")).to_have_count(0)
    maker.tap("Back")
    maker.sees("Pets")


def test_packs_are_combined_with_hints(device, url, look):
    laptop = device(url, LAPTOP)
    laptop.tap("For teachers", "Word lists")
    with laptop.page.expect_response("**/decks?hints=ja"):
        laptop.tap("日本語")
    for pack in "Food", "Animals":
        laptop.page.get_by_label(f"Select {pack}").check()
    look(laptop, "word-lists", sizes={})
    laptop.tap("Combine 2 lists")
    expect(field(laptop, "List name")).to_have_value("Food + Animals")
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


def test_hints_follow_their_words_and_pictures_are_found_in_any_language(device, url, look):
    phone = device(url)
    paste(phone, "apple\tりんご\ncat\tねこ\nPochi\t" + RIGHT_TO_LEFT)
    for word, hint in ("Tama", ""), ("dog", "いぬ"), ("apple", "りんご"):
        field(phone, "Word 1").fill(word)
        expect(field(phone, "Hint 1")).to_have_value(hint)
    phone.tap("Add a word")
    field(phone, "Word 4").fill("banana")
    expect(field(phone, "Hint 4")).to_have_value("バナナ")
    expect(field(phone, "Hint 3")).to_have_css("direction", "rtl")

    phone.tap("Picture for Pochi")
    for name, first in (
        ("りんご", "apple"),
        ("ネコ", "cat"),
        ("リンゴ", "apple"),
        ("limon", "lemon"),
        ("Manzana", "apple"),
    ):
        phone.page.get_by_label("Find a picture").fill(name)
        expect(phone.page.locator("[role=dialog] button:has(img)").first).to_have_text(first)
    look(phone, "teacher-gallery", sizes={})
    phone.tap("Close", "Make a lesson")
    expect(phone.page.get_by_text(RIGHT_TO_LEFT)).to_have_css("direction", "rtl")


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
    laptop.tap("For teachers", "Word lists")
    upload(laptop, "Choose a file", "units.xlsx", workbook(One=rows([["cat"], ["dog"]]), Two=rows([["pen"], ["desk"]])))
    expect(cards(laptop).first).to_have_text("cat")
    laptop.page.get_by_label("Sheet").select_option("Two")
    expect(cards(laptop).first).to_have_text("pen")
