"""A dashboard that has the manual's plug-in and a broken one, and then one that has neither."""

import os

from playwright.sync_api import expect

from tests.browser.actions import button, download, settle
from tests.browser.conftest import Dashboard
from tests.browser.test_experiments import choose, submit, upload


def test_a_plug_in_is_on_the_pages_and_its_run_opens_without_it(
    browser, visit, installed_plugin, tmp_path
):
    path = filter(None, [str(installed_plugin), os.environ.get("PYTHONPATH")])
    dashboard = Dashboard(tmp_path, PYTHONPATH=os.pathsep.join(path))
    dashboard.start()
    try:
        with browser.new_page(viewport={"width": 1440, "height": 900}) as page:
            page.goto(f"http://127.0.0.1:{dashboard.port}/?selector=echo&realizer=telegram")
            expect(page.locator(".hg-facts")).to_contain_text("Telegram")
            expect(page.get_by_text("'lost' of the package broken is skipped")).to_be_visible()
            page.get_by_text("Echo settings").click()
            page.get_by_role("slider", name="Depth").press("Home")
            expect(page.locator(".hg-drawing")).to_contain_text("Sentence 1")
            expect(page.locator(".hg-drawing")).not_to_contain_text("Sentence 2")
            for name, shown in (("Compare", ".hg-grid"), ("Tour", ".hg-deck")):
                page.get_by_role("link", name=name).click()
                if name == "Tour":
                    page.get_by_role("radio", name="Long").click()
                expect(page.locator(shown)).to_contain_text("Echo")
                settle(page)
                expect(page.get_by_test_id("stException")).to_have_count(0)

            page.get_by_role("link", name="Experiments").click()
            choose(page, "Selector 1", "Echo")
            choose(page, "Realizer 1", "Telegram")
            upload(page, "one.csv", "text,reference\nThe ferry sailed from Hull.,Ferry sails\n")
            expect(page.get_by_text("1 rows, 1 with references")).to_be_visible()
            button(page, "Run").click()
            expect(page.locator(".hg-proof")).to_have_text("ferry sailed Hull")
            saved = download(page, "Save run")
    finally:
        dashboard.stop()

    page = visit("/experiments")
    submit(page, "Open a saved run", "run.jsonl", saved, "Open")
    expect(page.locator(".hg-proof")).to_have_text("ferry sailed Hull")
    expect(page.get_by_role("alert")).to_contain_text("There is no selector 'echo'")
    page.get_by_role("radio", name="Scores").click()
    page.get_by_role("radio", name="Articles").click()
    expect(page.locator(".hg-case")).to_contain_text("ferry sailed Hull")
