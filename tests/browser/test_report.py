import re

import pytest
from playwright.sync_api import expect

AWKWARD = "Acme paid $5 for tea and $6 for *jam* on Monday. Sales were < 3 & falling, it said."
EDIT = '<img src="http://127.0.0.1:9/x.png"> </title><script>alert(1)</script>'
A4_TEXT_WIDTH = 673  # pixels between the margins


@pytest.fixture
def open_report(browser, tmp_path):
    """Click Report on a page, and open the file with the network off."""
    context, requests = browser.new_context(offline=True), []
    context.on("request", lambda request: requests.append(request.url))
    path = tmp_path / "report.html"

    def download(page):
        with page.expect_download(timeout=60_000) as arriving:
            page.get_by_role("button", name="Report").first.click()
        arriving.value.save_as(path)
        report = context.new_page()
        report.goto(path.as_uri())
        return report

    yield download
    context.close()
    assert requests == [path.as_uri()]


def test_the_studios_report_opens_offline_and_keeps_text_as_text(visit, open_report):
    page = visit("/?realizer=trimmer&max_chars=40")
    page.get_by_role("button", name="Paste an article").click()
    page.get_by_label("Article text").fill(AWKWARD)
    page.get_by_label("Reference headline").fill("<b>Tea</b> & $jam$")
    page.get_by_role("button", name="Write the headline").click()
    expect(page.locator(".hg-headline")).to_contain_text("Acme")
    page.get_by_role("button", name="Edit", exact=True).click()
    page.get_by_label("Your headline").fill(EDIT)
    expect(page.locator(".st-key-hg-editor")).to_contain_text(f"{len(EDIT)} of 40")
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")

    report = open_report(page)
    expect(report.locator("h1")).to_have_text(page.locator(".hg-headline").inner_text())
    expect(report.locator("article")).to_have_text(AWKWARD)
    expect(report.locator("#headline .headline")).to_have_text([EDIT, "<b>Tea</b> & $jam$"])
    expect(report.locator("script, img, link, iframe")).to_have_count(0)
    expect(report.locator("#figures svg")).to_have_count(2)
    expect(report.locator("#settings")).to_contain_text("40 characters")


def test_the_results_report_has_the_chosen_results_and_prints(visit, open_report):
    page = visit("/results?view=Overview")
    page.get_by_label("Metric", exact=False).first.click()
    page.get_by_role("option", name="ROUGE-2 recall").click()
    finding = page.locator(".hg-findings h2")
    expect(finding).to_contain_text("ROUGE-2 recall")
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")

    report = open_report(page)
    expect(report.locator("#results .headline")).to_have_text(finding.inner_text())
    report.emulate_media(media="print")
    report.set_viewport_size({"width": A4_TEXT_WIDTH, "height": 1000})
    assert report.evaluate("document.documentElement.scrollWidth") <= A4_TEXT_WIDTH
    assert 4 <= len(re.findall(rb"/Type /Page\b", report.pdf(format="A4"))) <= 10
