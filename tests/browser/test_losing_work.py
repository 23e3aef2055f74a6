"""Downloads, double clicks, reloads and restarts lose nothing, or say what they lost."""

import json
from pathlib import Path

from playwright.sync_api import expect

from headgen.studies import links, raters, store
from headgen.studies.study import Item, Story, Study
from headgen.studies.tasks import tasks
from tests.browser.actions import asks_before_leaving, button, download, paste, rerun, settle

STORY = "The harbour board voted on Monday to dredge the silted east channel."
TOUR = Path(__file__).parents[1] / "ui" / "fixtures" / "tour-released.json"
STUDY = Study(
    "Tea",
    "clarity",
    "Shop",
    1,
    0,
    {"a": {}},
    [Story("1", "Tea.", [], [Item("h1", "T", ["a"], {})])],
)


def rate(keys, name):
    token = store.new_token()
    for task in tasks(STUDY, raters.join(keys.code, name, token).id):
        raters.save(keys.code, token, task, dict.fromkeys(task.cells, 3))


def open_upkeep(visit):
    keys = store.create(STUDY)
    page = visit(links.owners("", keys))
    page.get_by_role("radio", name="Raters and data").click()
    expect(button(page, "Export ratings").first).to_be_visible()
    return page, keys


def open_prepared(visit):
    page = visit("/tour")
    button(page, "Prepared").click()
    page.locator("input[type=file]").set_input_files(TOUR)
    expect(page.locator(".hg-prepared")).to_have_count(4)
    settle(page)
    return page


def notice(page):
    return page.locator(".hg-notice")


def test_an_export_has_every_rating_so_far_or_says_why_not(visit):
    page, keys = open_upkeep(visit)
    rate(keys, "Asha")
    assert download(page, "Export ratings").count("Asha") == 2
    store.delete(keys)
    button(page, "Export ratings").first.click()
    expect(notice(page)).to_contain_text("may have been deleted")


def test_a_double_click_counts_once_however_fast_the_page_changes(visit):
    page = open_prepared(visit)
    button(page, "Remove").first.dblclick()
    expect(page.locator(".hg-prepared")).to_have_count(3)
    button(page, "Remove").first.click()
    expect(page.locator(".hg-prepared")).to_have_count(2)
    settle(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    expect(page.locator(".hg-prepared")).to_have_text(["Every setting", "Seed words unused"])

    page, keys = open_upkeep(visit)
    button(page, "Close to raters").click()
    expect(button(page, "Open to raters again")).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    assert store.for_owner(keys).closed


def test_a_reload_asks_only_if_there_is_work_to_lose(visit):
    page = visit("/hindi")
    expect(page.locator(".hg-routes")).to_be_visible()
    assert not asks_before_leaving(page)
    paste(page, "सरकार ने नई योजना को मंजूरी दी।")
    assert asks_before_leaving(page)

    page = visit("/experiments")
    file = {"name": "one.csv", "mimeType": "text/csv", "buffer": f"text\n{STORY}\n".encode()}
    page.locator("input[type=file]").first.set_input_files(file)
    button(page, "Run").click()
    expect(page.get_by_text("1 of 1 articles done")).to_be_visible()
    page.get_by_role("link", name="Studies").click()
    assert asks_before_leaving(page)

    page = visit("/tour")
    button(page, "Prepared").click()
    button(page, "Add this article and its settings").click()
    expect(page.locator(".hg-prepared")).to_have_count(1)
    assert asks_before_leaving(page)
    download(page, "Save to a file")
    assert not asks_before_leaving(page)


def test_after_a_restart_a_download_says_why_it_failed_and_then_works(visit, restart):
    tour, (owner, keys), studio = open_prepared(visit), open_upkeep(visit), visit("/?max_chars=40")
    paste(studio, STORY)
    studio.get_by_role("slider", name="Characters").press("ArrowLeft")
    rerun(studio)
    rate(keys, "Asha")
    restart(tour, owner, studio)

    for page, name in [(tour, "Save to a file"), (owner, "Export ratings"), (studio, "Report")]:
        button(page, name).first.click()
        expect(notice(page)).to_contain_text("restarted")
        expect(notice(page)).to_contain_text("ask for it again")
        settle(page)
    expect(notice(studio)).to_contain_text("your pasted articles went with it")
    expect(studio.locator(".hg-length")).to_contain_text("of 39 characters")
    assert "<svg" in download(studio, "Download SVG")
    assert download(owner, "Export ratings").count("Asha") == 2
    expect(tour.locator(".hg-prepared")).to_have_count(4)
    assert len(json.loads(download(tour, "Save to a file"))["articles"]) == 4
