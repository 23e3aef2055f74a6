import re

from playwright.sync_api import expect


def editor(page):
    return page.get_by_role("textbox", name="Your headline")


def open_sample(page, name):
    page.get_by_role("combobox", name="Article").click()
    page.get_by_role("option", name=name).click()


def test_an_edit_is_counted_copied_and_outlives_settings_alternatives_and_pages(visit):
    page, mine = visit(permissions=["clipboard-read"]), "Velmora pays $2 or $3 for <b>Celltrix</b>"
    page.get_by_role("button", name="Edit", exact=True).click()
    expect(editor(page)).to_have_value(page.locator(".hg-headline").inner_text())
    expect(editor(page)).to_be_focused()
    editor(page).fill(mine)
    page.get_by_role("button", name="Copy edit").click()
    assert page.evaluate("navigator.clipboard.readText()") == mine
    page.get_by_role("slider", name="Characters").press("ArrowLeft")
    expect(page.locator(".st-key-hg-editor .hg-length")).to_contain_text(f"{len(mine)} of 74")

    page.get_by_role("radio", name="Alternatives").click()
    alternative = page.locator(".hg-alternative").first
    alternative.click()
    expect(editor(page)).to_be_focused()
    expect(editor(page)).to_have_value(alternative.get_attribute("data-pick"))
    page.get_by_role("button", name="Undo").click()
    expect(editor(page)).to_have_value(mine)

    page.get_by_role("link", name="Compare").click()
    expect(page.locator(".hg-grid")).to_be_visible()
    page.get_by_role("link", name="Studio").click()
    expect(editor(page)).to_have_value(mine)


def test_the_headline_comes_at_three_lengths_and_a_click_edits_one(visit):
    page = visit("/?realizer=hybrid")
    page.get_by_role("radio", name="Lengths").click()
    offers = page.locator(".hg-alternative")
    expect(offers).to_have_count(3)
    short, medium, long = (offer.get_attribute("data-pick") for offer in offers.all())
    assert len(short) <= 40 < len(medium) <= 60 < len(long) <= 100
    offers.first.click()
    expect(editor(page)).to_be_focused()
    page.keyboard.type("!")
    expect(editor(page)).to_have_value(short + "!")


def test_an_edit_stays_with_its_article_and_a_reload_asks_first(visit):
    page = visit()
    page.get_by_role("button", name="Edit", exact=True).click()
    editor(page).fill("Typed just before leaving")
    open_sample(page, "river flood")
    expect(page.locator(".hg-reader")).to_contain_text("floodwaters")
    expect(editor(page)).to_have_count(0)
    open_sample(page, "battery takeover")
    expect(editor(page)).to_have_value("Typed just before leaving")
    page.once("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"


def test_typed_words_steer_the_headline_and_keep_out_of_the_url(visit):
    page = visit("/?writer.case=title")
    expect(page.locator(".hg-headline")).to_contain_text("Battery")
    page.get_by_role("textbox", name="Words to ban").fill("battery")
    page.keyboard.press("Enter")
    expect(page.locator(".hg-headline")).not_to_contain_text("Battery")
    page.get_by_role("slider", name="Characters").press("ArrowLeft")
    expect(page).to_have_url(re.compile(r"\?writer.case=title&max_chars=74$"))


def test_a_check_shows_its_evidence_and_an_edit_is_checked_again(visit):
    page = visit()
    expect(page.locator(".hg-top :is(.hg-ready, .hg-unsure)")).to_be_visible()
    page.get_by_role("button", name="See a check at work").click()
    expect(page.locator(".hg-top .hg-doubts")).to_be_visible()
    expect(page.locator(".hg-reader mark").first).to_be_in_viewport()
    expect(page.locator(".hg-drawing > svg")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="Edit", exact=True).click()
    expect(page.locator(".st-key-hg-editor .hg-doubts")).to_be_visible()
    editor(page).fill("Bacteria can protect coral, study says")
    expect(page.locator(".st-key-hg-editor :is(.hg-ready, .hg-unsure)")).to_be_visible()


def test_other_headlines_stand_beside_ours_and_stay_with_their_article(visit):
    page = visit()
    expect(page.locator(".hg-top .hg-ready")).to_contain_text("Ready")
    page.get_by_role("radio", name="Others").click()
    field = page.get_by_role("textbox", name="Other headlines")
    field.fill("Velmora Motors drops its plan to buy Celltrix\n\n<b>Velmora</b> pays $9 or $8")
    field.blur()
    cards = page.locator(".hg-other")
    expect(cards).to_have_count(3)
    expect(cards.first.locator(".hg-doubts .hg-source")).to_contain_text("Velmora Motors")
    expect(cards.first).to_contain_text("45 of 75 characters")
    expect(cards.nth(1)).to_contain_text("<b>Velmora</b> pays $9 or $8")
    expect(cards.last).to_contain_text("Ours")
    open_sample(page, "river flood")
    expect(cards).to_have_count(1)
    open_sample(page, "battery takeover")
    expect(cards).to_have_count(3)
