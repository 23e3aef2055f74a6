"""Opening a popover, a dialog or an expander changes nothing."""

import json

import pytest
from playwright.sync_api import expect

from headgen.studies import links, raters, store
from headgen.studies.study import Item, Story, Study
from tests.browser.actions import button, download, paste, rerun, settle

STORY = "By Ana Reyes\n\nThe harbour board voted on Monday to dredge the silted east channel."
LINK = "?selector=plm&plm.width=25&plm.kernel=circle&plm.synonyms=false&realizer=trimmer"
LINK += "&trimmer.refill=false&limit=both&max_chars=60&max_words=9&hindi.preset=stat2"
OPENERS = (
    "[data-testid=stPopoverButton]:enabled, [data-testid=stExpander] summary, "
    "button:has-text('Paste an article'), button:has-text('Amend'), "
    "button:has-text('Delete the study'), button:has-text('Remove this rater')"
)


def seen(page):
    page.mouse.move(1439, 450)  # icons change under the pointer
    page.wait_for_timeout(500)
    return page.url, page.get_by_test_id("stAppViewContainer").inner_text()


def look_at_everything(page, least):
    rerun(page)
    before, openers = seen(page), page.locator(OPENERS).locator("visible=true").all()
    assert len(openers) >= least
    for opener in openers:
        opener.click()
        settle(page)
        if opener.evaluate("(opener) => opener.matches('summary')"):
            opener.click()
            page.wait_for_timeout(700)  # it folds slowly
        else:
            expect(page.get_by_role("dialog")).to_be_visible()
            page.keyboard.press("Escape")
            expect(page.get_by_role("dialog")).to_have_count(0)
        rerun(page)
        assert seen(page) == before, opener.inner_text()


@pytest.mark.parametrize(("path", "least"), [("", 5), ("compare", 3), ("tour", 4)])
def test_on_a_page_with_an_article(visit, path, least):
    page = visit(f"/{path}{LINK}")
    paste(page, STORY)
    look_at_everything(page, least)


def test_on_the_hindi_page(visit):
    look_at_everything(visit(f"/hindi{LINK}"), 3)


def test_on_the_results(visit):
    page = visit(f"/results{LINK}")
    page.get_by_role("radio", name="Table").click()
    look_at_everything(page, 1)


@pytest.mark.parametrize("path", ["experiments", "studies"])
def test_on_a_set_up(visit, path):
    page = visit(f"/{path}{LINK}")
    page.get_by_role("button", name="Use the demo corpus").click()
    look_at_everything(page, 2)


def test_on_a_finished_run(visit):
    page = visit(f"/experiments{LINK}")
    corpus = b"text,headline\nThe ferry sailed from Hull.,Ferry sails\n"
    file = {"name": "one.csv", "mimeType": "text/csv", "buffer": corpus}
    page.locator("input[type=file]").first.set_input_files(file)
    button(page, "Run").click()
    page.get_by_role("radio", name="Scores").click(timeout=120_000)
    page.get_by_role("radio", name="Table").click(timeout=120_000)
    look_at_everything(page, 2)


def test_in_a_study(visit):
    story = Story("1", "Acme bought tea.", [], [Item("h1", "Tea bought", ["a"], {})])
    keys = store.create(Study("Tea", "headline first", "Shop", 1, 0, {"a": {}}, [story]))
    page = visit(links.invitation("", keys.code))
    look_at_everything(page, 1)
    page.get_by_label("Your name").fill("Asha")
    button(page, "Start").click()
    expect(page.locator(".hg-judged")).to_be_visible()
    look_at_everything(page, 1)

    page = visit(links.owners("", keys))
    page.get_by_role("radio", name="Raters and data").click()
    page.get_by_role("combobox").click()
    page.get_by_role("option", name="Asha").click()
    look_at_everything(page, 2)
    assert len(raters.collected(keys)[0]) == 1


def test_the_tour_saves_the_settings_that_it_shows(visit):
    page = visit("/tour?tour=long")
    paste(page, STORY)
    button(page, "At most 75 characters").click()
    expect(page.get_by_test_id("stSliderThumbValue")).to_have_text("75")
    page.keyboard.press("Escape")
    button(page, "Options").click()
    expect(page.get_by_role("combobox", name="Selector")).to_have_value("Salience")
    page.keyboard.press("Escape")
    button(page, "Prepared").click()
    button(page, "Add this article and its settings").click()
    (saved,) = json.loads(download(page, "Save to a file"))["articles"]
    assert saved["settings"].keys() == {"selector", "realizer"}
    assert saved["settings"]["selector"] == "salience"


def test_a_closed_popover_does_not_bring_back_a_value_that_was_reset(visit):
    page = visit("/tour?max_chars=40")
    button(page, "At most 40 characters").click()
    page.get_by_role("slider").press("ArrowRight")
    expect(button(page, "At most 41 characters")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Reset").click()
    rerun(page)
    button(page, "At most 75 characters").click()
    expect(page.get_by_test_id("stSliderThumbValue")).to_have_text("75")
