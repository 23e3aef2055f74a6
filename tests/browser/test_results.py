import csv
import re

from playwright.sync_api import expect

from headgen.evaluation import shipped
from headgen.evaluation.blind.findings import reading_findings
from headgen.evaluation.blind.reading import shipped_reading
from headgen.evaluation.findings import BASELINE, findings, ranking
from headgen.evaluation.texts import notable_articles
from tests.browser.actions import download, settle


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()


def view(page, name):
    page.get_by_role("radio", name=name, exact=True).click()


def test_a_cold_link_opens_on_the_reading_and_every_view_draws(visit):
    page = visit("/results", color_scheme="dark")
    card, finding = shipped.scorecard("duc2004"), page.locator(".hg-findings h2")
    expect(finding).to_have_text(reading_findings(shipped_reading())[0])
    expect(page.locator(".hg-findings")).to_contain_text("Model-labelled")
    expect(page.locator(".hg-drawing > svg").first).to_be_in_viewport(ratio=0.99)
    view(page, "Overview")
    expect(finding).to_have_text(findings(card, "rouge1_recall", BASELINE)[0])
    choose(page, "Metric", "ROUGE-2 recall")
    expect(finding).to_contain_text("ROUGE-2 recall")
    for name, seen in [
        ("Reading and ROUGE", "A list of topics scores high"),
        ("Intervals", "Minus baseline"),
        ("Quality and time", "Printable headlines against processor time"),
        ("By the chosen metric", "ROUGE-2 recall against processor time"),
        ("Articles", "ids and scores only"),
        ("Published", "ABS+"),
        ("What headlines drop", "published: 51.5%"),
        ("Table", "Click a heading"),
    ]:
        view(page, name)
        expect(page.get_by_text(seen)).to_be_visible()
    lines = download(page, "CSV").splitlines()
    assert lines[0].startswith("System,ROUGE-2 recall,") and len(lines) == len(card.names) + 1

    page.locator(".hg-sortable tbody button").nth(1).click()
    second = list(ranking(card, "rouge2_recall"))[1]
    expect(page.locator(".hg-case small").first).to_have_text(card.labels[second])


def test_the_link_holds_the_corpus_the_metric_and_the_view(visit):
    page = visit("/results?metric=bleu1&corpus=nowhere&view=nothing")
    expect(page.locator(".hg-findings h2")).to_contain_text("printable")
    view(page, "Intervals")
    expect(page.get_by_role("combobox", name="Metric")).to_have_value("BLEU-1")
    choose(page, "Corpus", "Demo")
    expect(page).to_have_url(re.compile("corpus=demo"))
    copy = visit("/results?" + page.url.partition("?")[2])
    expect(copy.get_by_text("BLEU-1 with its 95% interval")).to_be_visible()
    expect(copy.get_by_text("for exploring, not for citing")).to_be_visible()


def test_the_table_sorts_by_keyboard_and_touch_and_its_export_follows(visit):
    page = visit("/results?view=Table", has_touch=True)
    names = sorted(shipped.scorecard("duc2004").names)
    heading = page.get_by_role("button", name="System", exact=True)
    first = page.locator(".hg-sortable tbody tr").first.locator("th, td")

    def check(order):
        expect(first.first).to_have_text(order[0])
        settle(page)
        expect(heading).to_be_focused()
        _, *rows = csv.reader(download(page, "CSV").splitlines())
        assert [row[0] for row in rows] == order
        assert rows[0][:5] == first.all_text_contents()[:5]

    heading.tap()
    check(names)
    heading.press("Enter")
    check(names[::-1])
    page.locator(".hg-sortable thead button").last.focus()
    page.keyboard.press("Tab")
    settle(page)
    expect(page.get_by_role("button", name=names[-1], exact=True)).to_be_focused()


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
