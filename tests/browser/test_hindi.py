import re

from playwright.sync_api import expect

from headgen import generate
from headgen.grid import pairings
from headgen.samples import load_samples

FIRST, SECOND, *_ = load_samples("hi").values()


def paste(page, text):
    page.get_by_role("button", name="Paste an article").click()
    page.get_by_label("Article text").fill(text)
    page.get_by_role("button", name="Write the headline").click()


def card(page, route):
    return page.locator(f'.hg-routes [data-pick^="{route}"]')


def test_the_routes_stand_side_by_side_and_each_explains_itself(visit):
    page = visit("/hindi")
    expect(card(page, "Default").locator("p")).to_have_text(generate(FIRST.text).text)
    expect(card(page, "Topic")).to_contain_text(generate(FIRST.text, "lead", "topics").text)
    drawing = page.locator(".hg-drawing")
    expect(drawing).to_contain_text("अस्पताल")
    expect(drawing).to_contain_text("aspatAla")
    fonts = "document.fonts.load('1em \"Headgen Devanagari\"', 'क').then(found => found.length)"
    assert page.evaluate(fonts)

    expect(page.locator(".hg-facts")).to_contain_text(FIRST.reference)
    expect(page.locator(".hg-source")).to_have_css("font-family", re.compile("Devanagari"))
    page.get_by_role("button", name="Edit", exact=True).click()
    page.get_by_label("Your headline").fill("Hospital gets 9,999 beds")
    expect(page.locator(".st-key-hg-editor")).to_contain_text("does not have the number")
    page.get_by_role("button", name="Discard edit").click()

    card(page, "Cross").click()
    page.get_by_role("radio", name="Trellis").click()
    expect(drawing).to_contain_text("H states")
    page.get_by_role("button", name="Route settings").click()
    page.get_by_text("STAT1").click()
    stat1 = generate(FIRST.text, "lead", "hmm", preset="stat1").text
    expect(card(page, "Cross").locator("p")).to_have_text(stat1)
    page.keyboard.press("Escape")

    card(page, "Translate").click()
    page.get_by_role("radio", name="Parse tree").click()
    expect(drawing).to_contain_text("NP")
    page.get_by_role("radio", name="ITRANS").click()
    expect(page.locator(".hg-reader")).to_contain_text("mukhyamaMtrI")

    paste(page, "The mayor opened a bridge.")
    expect(page.get_by_role("dialog")).to_contain_text("This page takes Hindi")


def test_hindi_pasted_in_the_studio_works_on_every_page(visit):
    page = visit()
    paste(page, "Le maire a ouvert un pont sur la rivière.")
    expect(page.get_by_role("dialog")).to_contain_text("seems to be in French")
    page.get_by_label("Article text").fill(FIRST.text)
    page.get_by_role("button", name="Write the headline").click()
    expect(page.locator(".hg-headline")).to_have_text(generate(FIRST.text).text)
    paste(page, SECOND.text)
    expect(page.locator(".hg-headline")).to_have_text(generate(SECOND.text).text)
    expect(page.locator(".hg-reader")).to_contain_text("किसानों")

    page.get_by_role("link", name="Compare").click()
    expect(page.locator(".hg-grid button")).to_have_count(len(pairings()))
    expect(page.locator(".hg-failed")).to_have_count(0)
    page.locator('button[data-pick="tf+trimmer"]').click()
    expect(page.locator(".hg-headline")).to_have_text(generate(SECOND.text, "tf", "trimmer").text)
    expect(page.locator(".hg-facts")).to_contain_text("Translate, then shorten")

    page.get_by_role("link", name="Hindi").click()
    expect(card(page, "Default").locator("p")).to_have_text(generate(SECOND.text).text)


def test_results_compare_the_routes_on_a_hindi_set(visit):
    page = visit("/results")
    page.get_by_role("combobox", name="Corpus").click()
    page.get_by_role("option", name="Hindi: All India Radio").click()
    page.get_by_role("radio", name="The paper's routes").click()
    expect(page.locator(".hg-table tbody tr")).to_have_count(5)
    expect(page.locator(".hg-drawing").last).to_contain_text("ROUGE-4")


def test_route_settings_outlast_a_change_of_page_and_are_in_the_link(visit):
    page = visit("/hindi?hindi.shortener=prefix")
    page.get_by_role("button", name="Route settings").click()
    page.get_by_text("STAT1").click()
    page.wait_for_url("**/hindi?hindi.shortener=prefix&hindi.preset=stat1")
    page.get_by_role("link", name="Studies").click()
    expect(page.get_by_text("1. The articles")).to_be_visible()
    page.get_by_role("link", name="Hindi").click()
    stat1 = generate(FIRST.text, "lead", "hmm", preset="stat1").text
    expect(card(page, "Cross").locator("p")).to_have_text(stat1)
    prefix = generate(FIRST.text, "lead", "prefix").text
    expect(card(page, "Translate").locator("p")).to_have_text(prefix)
    page.get_by_role("button", name="Route settings").click()
    expect(page.get_by_role("radio", name="STAT1")).to_be_checked()
