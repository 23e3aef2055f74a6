import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from headgen import generate
from headgen.realizers import REALIZERS
from headgen.samples import load_samples
from headgen.selectors import SELECTORS

SAMPLE = next(iter(load_samples().values())).text
AWKWARD = "Acme paid $5 for <b>tea and $6 for *jam* on Monday. Nobody at Acme would say why."


def headline(page):
    return page.locator(".hg-headline")


def paste(page, text):
    page.get_by_role("button", name="Paste an article").click()
    page.get_by_label("Article text").fill(text)
    page.get_by_role("button", name="Write the headline").click()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_opens_on_a_headline_with_the_figure_in_view(visit, scheme):
    page = visit(color_scheme=scheme)
    expect(headline(page)).to_have_text(generate(SAMPLE).text)
    expect(page.locator(".hg-drawing > svg")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Studio")).to_be_visible()
    expect(page.get_by_text("Deploy")).to_have_count(0)  # the config beside the script was read


def test_every_method_draws_its_figure(visit):
    page = visit("/?selector=plm&realizer=hmm")
    sidebar, main = page.get_by_test_id("stSidebar"), page.get_by_test_id("stMain")
    expect(headline(page)).to_be_visible()
    for method in [*SELECTORS.values(), *(m for m in REALIZERS.values() if not m.slow)]:
        sidebar.get_by_role("radio", name=method.label, exact=True).click()
        expect(main.get_by_role("radio", name=f"{method.label}:", checked=True)).to_be_visible()
        expect(page.locator(".hg-drawing, .js-plotly-plot").first).to_be_visible()


def test_pasted_text_stays_text_is_copied_and_keeps_out_of_the_url(visit):
    page = visit("/?selector=lead&realizer=prefix", permissions=["clipboard-read"])
    paste(page, AWKWARD)
    expected = "Acme paid $5 for <b>tea and $6 for *jam* on Monday"
    expect(headline(page)).to_have_text(expected)
    expect(page.locator(".hg-reader article")).to_have_text(AWKWARD)
    assert "".join(page.locator(".hg-reader article b").all_text_contents()) == expected
    assert "Acme" not in page.url
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == expected


def test_text_that_is_no_article_gets_a_message_and_is_not_lost(visit):
    page = visit()
    paste(page, "12 345")
    expect(page.get_by_role("alert")).to_contain_text("The article has no words")
    expect(page.get_by_label("Article text")).to_have_value("12 345")


def test_a_slider_changes_the_headline_and_the_url_which_restores_it(visit):
    page = visit("/?realizer=prefix&limit=words&max_words=4&plm.width=wide")
    expect(headline(page)).to_have_text("Velmora Motors agreed on")
    page.get_by_role("slider", name="Words").press("ArrowLeft")
    expect(headline(page)).to_have_text("Velmora Motors agreed")
    expect(page).to_have_url(re.compile(r"\?realizer=prefix&limit=words&max_words=3$"))
    page.get_by_role("link", name="Studio").click()
    expect(page).to_have_url(re.compile("max_words=3"))
    page.reload()
    expect(headline(page)).to_have_text("Velmora Motors agreed")


def test_the_figure_downloads_as_svg(visit):
    page = visit("/?selector=tf")
    expect(headline(page)).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download SVG").click()
    drawing = ElementTree.parse(download.value.path()).getroot()
    assert drawing.tag == "{http://www.w3.org/2000/svg}svg"
    assert "battery" in drawing.itertext()


def test_typed_seed_words_draw_their_figure_and_leave_a_link_that_works(visit):
    page = visit("/?selector=plm")
    page.get_by_text("PLM settings").click()
    page.get_by_role("textbox", name="Your seed words").fill("zeppelin")
    page.keyboard.press("Enter")
    expect(page.locator(".hg-drawing")).to_contain_text("No seed word was found")
    expect(page.get_by_role("combobox", name="Seed")).to_have_value("own words")
    page.reload()
    expect(page.locator(".hg-drawing")).to_contain_text("Share of nearby content words")
    assert page.url.endswith("?selector=plm")
