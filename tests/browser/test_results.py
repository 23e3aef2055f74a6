import csv
import re

from playwright.sync_api import expect

from headgen.evaluation import shipped
from headgen.evaluation.findings import BASELINE, findings, ranking
from headgen.evaluation.texts import notable_articles


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()


def view(page, name):
    page.get_by_role("radio", name=name).click()


def test_a_cold_link_is_full_and_every_view_draws(visit):
    page = visit("/results", color_scheme="dark")
    card = shipped.scorecard("duc2004")
    expect(page.locator(".hg-findings h2")).to_have_text(
        findings(card, "rouge1_recall", BASELINE)[0]
    )
    expect(page.locator(".hg-drawing > svg").first).to_be_in_viewport(ratio=0.99)
    choose(page, "Metric", "ROUGE-2 recall")
    expect(page.locator(".hg-findings h2")).to_contain_text("ROUGE-2 recall")
    for name, seen in [
        ("Intervals", "Minus baseline"),
        ("Quality and time", "on a log scale"),
        ("Articles", "ids and scores only"),
        ("Published", "ABS+"),
        ("What headlines drop", "published: 51.5%"),
        ("Table", "Click a heading"),
    ]:
        view(page, name)
        expect(page.get_by_text(seen)).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    lines = download.value.path().read_text().splitlines()
    assert lines[0].startswith("System,ROUGE-2 recall,") and len(lines) == len(card.names) + 1

    page.get_by_test_id("stDataFrame").click(position={"x": 100, "y": 35 * 2 + 17})
    second = list(ranking(card, "rouge2_recall"))[1]
    expect(page.locator(".hg-case small").first).to_have_text(second)


def test_an_export_has_the_order_and_the_figures_of_the_screen(visit):
    page = visit("/results")
    view(page, "Table")
    names = sorted(shipped.scorecard("duc2004").names)
    table = page.get_by_test_id("stDataFrame")
    first = table.locator("tbody tr").first.locator("td")
    for order in (names, names[::-1]):
        expect(page.get_by_text("Click a heading")).to_be_visible()
        expect(first.first).to_be_attached()
        table.click(position={"x": 100, "y": 17})
        expect(first.first).to_have_text(order[0])
        expect(page.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )
        with page.expect_download() as download:
            page.get_by_role("button", name="CSV").last.click()
        _, *rows = csv.reader(download.value.path().read_text("utf-8").splitlines())
        assert [row[0] for row in rows] == order
        assert rows[0][:5] == first.all_text_contents()[:5]


def test_a_cell_leads_to_its_articles_and_one_opens_in_the_studio(visit):
    card, texts, name = shipped.scorecard("demo"), shipped.texts("demo"), "tf + prefix"
    page = visit("/results")
    choose(page, "Corpus", "Demo")
    expect(page.locator(".hg-findings h2")).to_contain_text("on 30 articles")
    page.locator(f'[data-pick="{card.index(name)}"]').click()
    choose(page, "Show", "Worst")
    worst = notable_articles(card, "rouge1_recall", name, BASELINE)["Worst"][0].id
    expect(page.locator(".hg-case span").first).to_have_text(texts.headlines[name][worst])
    page.get_by_role("button", name="Open in the Studio").first.click()
    expect(page.locator(".hg-headline")).to_have_text(texts.headlines[name][worst])
    expect(page).to_have_url(re.compile("selector=tf&realizer=prefix"))
    page.get_by_role("link", name="Results").click()
    expect(page.locator(".hg-case summary").first).to_have_text(f"Article {worst}")
