from playwright.sync_api import expect

from headgen import generate
from tests import news_site
from tests.browser.actions import button, download, paste

STORY = "The harbour board voted on Monday to dredge the east channel, which has silted up."
PAGE = f"<html><body><h1>Channel to be dredged</h1><p>By Ana Reyes</p><p>{STORY}</p></body></html>"


def upload(page, name, data):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )
    expect(page.get_by_role("dialog")).to_contain_text(name)
    page.get_by_role("button", name="Write the headline").click()


def test_a_saved_page_is_read_and_outlasts_an_article_from_the_results(visit):
    page = visit()
    page.get_by_role("button", name="Paste an article").click()
    upload(page, "story.pdf", b"%PDF-1.4")
    expect(page.get_by_role("alert")).to_contain_text("story.pdf is a damaged PDF")
    upload(page, "story.html", PAGE.encode("utf-16"))
    expect(page.locator(".hg-headline")).to_have_text(generate(STORY).text)

    page.get_by_role("button", name="Set aside").click()
    page.get_by_label("Put back, as part").click()
    page.get_by_role("option", name="byline: By Ana Reyes").click()
    expect(page.locator(".hg-reader article")).to_contain_text("By Ana Reyes")
    page.mouse.click(700, 880)

    page.get_by_role("link", name="Results").click()
    page.get_by_role("combobox", name="Corpus").click()
    page.get_by_role("option", name="Demo").click()
    expect(page.locator(".hg-findings h2")).to_contain_text("on 30 articles")
    page.locator("[data-pick]").first.click()
    page.get_by_role("button", name="Open in the Studio").first.click()
    expect(page.locator(".hg-earlier")).to_contain_text("Model-written reference")
    report = download(page, "Report")
    assert "fictional, model-written" in report and "Model-written reference" in report
    page.get_by_role("combobox", name="Article").click()
    page.get_by_role("option", name="Your article 1").click()
    expect(page.locator(".hg-earlier")).to_contain_text("Its old headline Channel to be dredged")


def test_a_paragraph_is_set_aside_by_hand_and_taken_back(visit):
    page, second = visit("/?realizer=prefix"), "Otters returned to the river."
    paste(page, f"{STORY}\n\n{second}")
    button(page, "Set aside").click()
    page.get_by_label("Set aside, as no part").click()
    page.get_by_role("option", name="1: The harbour board").click()
    expect(page.locator(".hg-headline")).to_contain_text("Otters returned")
    expect(page.locator(".hg-reader article")).not_to_contain_text("harbour board")

    page.get_by_label("Set aside, as no part").press("Backspace")
    expect(page.locator(".hg-headline")).to_contain_text("harbour board")


def test_each_paste_starts_empty_and_earlier_ones_stay_with_their_edits(visit):
    page, second = visit("/?realizer=prefix"), "Otters returned to the river."
    paste(page, STORY, "Channel to be dredged")
    button(page, "Edit").click()
    page.get_by_role("textbox", name="Your headline").fill("Dredging agreed")
    expect(page.locator(".st-key-hg-editor")).to_contain_text("15 of 75")

    button(page, "Paste an article").click()
    expect(page.get_by_label("Article text")).to_have_value("")
    expect(page.get_by_label("Reference headline")).to_have_value("")
    upload(page, "story.pdf", b"%PDF-1.4")
    expect(page.get_by_role("alert")).to_contain_text("story.pdf is a damaged PDF")
    page.get_by_label("Article text").fill(second)
    button(page, "Write the headline").click()
    expect(page.locator(".hg-reader article")).to_have_text(second)
    expect(page.get_by_role("textbox", name="Your headline")).to_have_count(0)

    page.get_by_role("combobox", name="Article").click()
    page.get_by_role("option", name="Your article 1: The harbour").click()
    expect(page.get_by_role("textbox", name="Your headline")).to_have_value("Dredging agreed")
    button(page, "Amend").click()
    expect(page.get_by_label("Reference headline")).to_have_value("Channel to be dredged")
    page.get_by_label("Article text").fill(STORY.replace("harbour", "port"))
    button(page, "Write the headline").click()
    expect(page.locator(".hg-headline")).to_contain_text("The port board")
    expect(page.get_by_role("textbox", name="Your headline")).to_have_value("Dredging agreed")


def test_a_link_and_a_printed_page_give_their_stories(visit, site):
    page = visit("/?realizer=prefix")
    paste(page, f"{site.url}/story")
    expect(page.locator(".hg-reader article")).to_have_text(news_site.STORY)
    button(page, "Paste an article").click()
    page.get_by_label("Article text").fill(f"{site.url}/gone")
    button(page, "Write the headline").click()
    expect(page.get_by_role("alert")).to_contain_text("the server answered 404")
    assert site.asked == ["/story", "/gone"]

    printer = page.context.new_page()
    marked = STORY.replace("Monday", "Monday<sup>2</sup>")
    printer.set_content(f"<h1>Channel to be dredged</h1><p style='width: 14em'>{marked}</p>")
    printed = printer.pdf()
    printer.close()
    page.get_by_label("Article text").fill("")
    upload(page, "story.pdf", printed)
    expect(page.locator(".hg-reader article")).to_have_text(STORY)
    expect(page.locator(".hg-reader")).to_contain_text("old headline Channel to be dredged")
