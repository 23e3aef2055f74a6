import re

from playwright.sync_api import expect

from headgen import generate
from headgen.grid import pairings
from headgen.samples import TELLING_SAMPLE, load_samples

SAMPLE = load_samples()[TELLING_SAMPLE]


def cell(page, pairing):
    return page.locator(f'button[data-pick="{pairing}"]')


def headline_of(page, pairing):
    return page.locator("tr", has=cell(page, pairing)).locator(".hg-outcome > span")


def test_a_cold_link_fills_the_grid_by_its_settings_and_a_cell_opens_in_the_studio(visit):
    page = visit("/compare?max_chars=50&trimmer.determiners=false", color_scheme="dark")
    expect(page.locator(".hg-grid button")).to_have_count(len(pairings()))
    expect(page.locator(".hg-failed")).to_have_count(0)
    expect(page.locator(".hg-reference")).to_contain_text(SAMPLE.reference)
    expect(page.locator(".hg-above-grid")).to_contain_text("Determiners: off")
    expected = generate(SAMPLE.text, "lead", "trimmer", 50, determiners=False).text
    expect(headline_of(page, "lead+trimmer")).to_have_text(expected)
    expect(page.locator(".hg-drawing > svg")).to_have_count(2)
    expect(page.locator(".hg-default")).to_be_in_viewport()

    steps = page.evaluate("history.length")
    cell(page, "tf+hmm").click()
    expect(page.locator(".hg-headline")).to_have_text(generate(SAMPLE.text, "tf", "hmm", 50).text)
    expect(page).to_have_url(re.compile(r"/\?.*selector=tf&realizer=hmm"))
    assert page.evaluate("history.length") == steps + 1
    page.go_back()
    cell(page, "lead+trimmer").press("Enter")
    expect(page.locator(".hg-headline")).to_have_text(expected)
    expect(page.get_by_role("radio", name="Hedge Trimmer:", checked=True)).to_be_visible()


def test_a_pasted_article_and_its_reference_stay_text_and_survive_a_change_of_page(visit):
    story, reference = "Acme paid $5 for <b>tea and $6 for *jam*", "<i>Tea</i> at $5, jam at $6"
    page = visit()
    page.get_by_role("button", name="Paste an article").click()
    page.get_by_label("Article text").fill(story + ". Nobody at Acme would say why.")
    page.get_by_label("Reference headline").fill(reference)
    page.get_by_role("button", name="Write the headline").click()
    expect(page.locator(".hg-headline")).to_contain_text("Acme")
    page.get_by_role("link", name="Compare").click()
    expect(headline_of(page, "lead+prefix")).to_have_text(story)
    expect(page.locator(".hg-reference b")).to_have_text(reference)

    page.get_by_role("button", name="At most 75 characters").click()
    page.get_by_role("radio", name="Words").click()
    page.get_by_role("slider", name="Words").press("Home")
    expect(headline_of(page, "lead+prefix")).to_have_text("Acme")
    page.keyboard.press("Escape")
    cell(page, "lead+prefix").click()
    expect(page.locator(".hg-headline")).to_have_text("Acme")


def test_a_pinned_headline_is_compared_word_by_word_with_the_next(visit):
    page = visit("/?realizer=prefix&limit=words&max_words=3")
    page.get_by_role("button", name="Pin this headline").click()
    expect(page.locator(".hg-pinned")).to_be_visible()
    page.get_by_role("slider", name="Words").press("ArrowRight")
    expect(page.locator(".hg-headline ins")).to_have_text("on")
    expect(page.locator(".hg-pinned")).to_contain_text("Words: 3")
    page.get_by_role("slider", name="Words").press("Home")
    expect(page.locator(".hg-pinned del")).to_have_text("Motors agreed")
    page.get_by_role("button", name="Unpin").click()
    expect(page.locator(".hg-pinned")).to_have_count(0)
