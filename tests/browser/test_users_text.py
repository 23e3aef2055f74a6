"""What a visitor types or uploads is shown as it was written, and a bad link opens the defaults."""

import csv
import io
import json
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from headgen import generate
from headgen.samples import load_samples
from headgen.ui.choices import all_specs

ODD = "$5 <u>x *y* `z` :smile: :red[w] & $6"
ARTICLE = f"Acme paid {ODD} on Monday. Acme said that {ODD} was fair. Nobody at Acme knew why."
HINDI = f"सरकार ने {ODD} योजना को मंजूरी दी। मंत्री ने कहा कि यह योजना अगले साल शुरू होगी।"
RENDERED = "u, .katex, .stMarkdownColoredText, code:text-is('z'), em:text-is('y'), :text('😄')"


def assert_plain(page):
    """Once the page has settled, no part of `ODD` became markup, and its drawings download."""
    page.wait_for_timeout(200)
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    assert page.get_by_test_id("stException").all_inner_texts() == []
    assert page.locator(RENDERED).all_inner_texts() == []
    for button in page.get_by_role("button", name="Download SVG").all():
        drawing = ElementTree.fromstring(download(page, button))
        assert drawing.find(".//{*}u") is None


def download(page, button):
    with page.expect_download() as started:
        button.click()
    return started.value.path().read_text("utf-8-sig")


def open_each_view(page):
    for group in page.get_by_test_id("stMain").get_by_role("radiogroup").all():
        for view in group.get_by_role("radio").all():
            view.click()
            expect(view).to_be_checked()
            assert_plain(page)


def paste(page, text):
    page.get_by_role("button", name="Paste an article").click()
    page.get_by_label("Article text").fill(text)
    page.get_by_label("Reference headline").fill(ODD)
    page.get_by_role("button", name="Write the headline").click()
    expect(page.locator(".hg-reader article")).to_contain_text("$5 <u>x")


def upload(page, within, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    with page.expect_response("**/upload_file/**"):
        within.locator("input[type=file]").first.set_input_files(file)


def test_an_article_and_its_wishes_stay_text_and_stay_with_their_visitor(visit):
    page = visit()
    paste(page, ARTICLE)
    for wish in page.get_by_test_id("stSidebar").get_by_role("textbox").all()[:3]:
        wish.fill(f"{ODD} zinc")
        wish.press("Enter")
        assert_plain(page)
    open_each_view(page)
    assert "zinc" not in page.url
    page.get_by_role("link", name="Compare").click()
    expect(page.locator(".hg-reference")).to_contain_text(ODD)
    expect(page.get_by_text("How far each realizer moves")).to_be_visible()
    assert_plain(page)

    other = visit()
    expect(other.locator(".hg-headline")).to_be_visible()
    assert not any(word in other.content() for word in ("Acme", "zinc", ":smile:"))


def test_a_hindi_article_stays_text(visit):
    page = visit("/hindi")
    paste(page, HINDI)
    open_each_view(page)


def test_a_corpus_its_names_and_another_system_stay_text(visit):
    texts = [ARTICLE, HINDI, "The ferry sailed from Hull \ud83d on Monday.", ""]
    rows = [
        {"id": f"={ODD}{n}\x01\ud83d", "text": text, "references": [f"{ODD}\ud83d"], ODD: "a"}
        for n, text in enumerate(texts)
    ]
    name = "खबर $5 *y* `z` :smile: :red[w] $6.jsonl"
    page = visit("/experiments")
    upload(page, page, name, "\n".join(map(json.dumps, rows)))
    expect(page.get_by_text(f"{name}: 4 rows")).to_be_visible()
    page.get_by_role("combobox", name="Id").click()
    expect(page.get_by_role("option", name=ODD)).to_be_visible()
    page.get_by_role("option", name="id", exact=True).click()
    expect(page.locator(".hg-preview")).to_contain_text(f"={ODD}")
    assert_plain(page)
    page.get_by_role("button", name="Run", exact=True).click()

    page.get_by_role("button", name="Add a system").click(timeout=90_000)
    form = page.get_by_test_id("stPopoverBody")
    upload(page, form, "desk.csv", "headline\n" + f"@{ODD}\n" * 4)
    form.get_by_label("Its name").fill(f"+{ODD}\x01")
    form.get_by_role("button", name="Add as a row").click()
    expect(page.get_by_text(f"Added: +{ODD}")).to_be_visible()
    page.keyboard.press("Escape")
    for view in ("Headlines", "Scores", "Intervals", "Quality and time", "Articles"):
        page.get_by_role("radio", name=view).click()
        assert_plain(page)
    expect(page.locator(".hg-case").first).to_contain_text(f"Article ={ODD}")
    written = download(page, page.get_by_role("button", name="Download headlines"))
    header, _, hindi, *_ = csv.reader(io.StringIO(written))
    assert header[-3].startswith(f"'+{ODD}")
    assert hindi[0].startswith(f"'={ODD}")
    assert [hindi[1], hindi[-3], hindi[-1]] == [generate(HINDI).text, f"'@{ODD}", ""]


@pytest.mark.parametrize("path", ["", "compare", "hindi", "results", "experiments", "tour"])
def test_bad_values_in_a_link_fall_back_to_the_defaults(visit, path):
    bad = ["nan", "inf", "-7000", "9" * 30, "1e999", "", ODD, "\0"]
    names = [spec.name for spec in all_specs()]
    link = [(name, bad[place % len(bad)]) for place, name in enumerate(names)]
    link += [("max_chars", "20"), ("max_chars", "30"), ("corpus", "none")]
    page = visit(f"/{path}?{urlencode(link)}")
    page.wait_for_function("!location.search.includes('selector=')")
    assert_plain(page)
    assert not any(f"{name}=" in page.url for name in names)
    if not path:
        sample = next(iter(load_samples().values()))
        expect(page.locator(".hg-headline")).to_have_text(generate(sample.text).text)
