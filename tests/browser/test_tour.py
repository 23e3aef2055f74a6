import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from headgen import generate
from headgen.samples import load_samples

SAMPLE = next(iter(load_samples().values())).text
AWKWARD = "Acme paid $5 for <b>tea and $6 for *jam* on Monday. Nobody at Acme would say why."
VERSION_1 = Path(__file__).parents[1] / "ui" / "fixtures" / "tour-version-1.json"
OVERFLOWS = """() => [...document.querySelector('.hg-deck section:not([hidden])')
    .querySelectorAll('.hg-frame, .hg-side, .hg-art')]
    .some((box) => box.scrollHeight > box.clientHeight + 2)"""
# The words of a step, in any of its frames, that are drawn under 18 px.
SMALL_TEXT = """() => {
    const step = document.querySelector('.hg-deck section:not([hidden])');
    const shown = [...step.querySelectorAll('*'), ...document.querySelectorAll('footer *')];
    const scale = (one) => one.getScreenCTM?.().a ?? 1;
    const size = (one) => parseFloat(getComputedStyle(one).fontSize) * scale(one);
    const hasText = (one) => [...one.childNodes].some((node) => node.data?.trim());
    return shown
        .filter((one) => hasText(one) && one.getClientRects().length && size(one) < 17.99)
        .map((one) => `${size(one).toFixed(1)} px: ${one.textContent}`);
}"""
LONG_LEAD = (
    "The harbour authority of Port Ellison, under pressure from fishermen who blocked the docks "
    "for three days last week, agreed on Tuesday to postpone a steep rise in mooring fees until an "
    "independent review of its finances is completed next spring. The fishermen lifted their "
    "blockade within hours. The fees were to have doubled in January, the authority said."
)


def step(page):
    return page.locator(".hg-deck section:visible")


def frame(page):
    return step(page).locator(".hg-frame:not([hidden])")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_tour(visit, path="/tour?tour=long", **options):
    page = visit(path, **options)
    expect(step(page)).to_contain_text("story of")
    return page


def go_to(page, method):
    button(page, "How to say it").click()
    while method not in step(page).locator(".hg-chapter").inner_text():
        button(page, "Next").click()


def paste(page, text):
    page.get_by_role("button", name="Paste an article").click()
    page.get_by_label("Article text").fill(text)
    page.get_by_role("button", name="Write the headline").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def walk(page, is_presented=False):
    """Each step's title, having checked that it fits the screen, and that a room can read it."""
    titles, count = [], page.locator(".hg-deck section").count()
    for number in range(1, count + 1):
        expect(page.locator(".hg-deck output")).to_have_text(f"{number} of {count}")
        expect(step(page)).to_be_in_viewport(ratio=0.99)
        titles.append(step(page).locator("h2").inner_text())
        assert not page.evaluate(OVERFLOWS), titles[-1]
        assert not is_presented or page.evaluate(SMALL_TEXT) == [], titles[-1]
        page.keyboard.press("ArrowRight")
    return titles


@pytest.mark.parametrize(("length", "scheme"), [("short", "light"), ("long", "dark")])
def test_a_whole_tour_can_be_presented_by_keys_with_no_text_under_18_px(visit, length, scheme):
    page = open_tour(visit, f"/tour?tour={length}", color_scheme=scheme)
    page.set_viewport_size({"width": 1280, "height": 720})
    paste(page, LONG_LEAD)
    expect(step(page)).to_contain_text("Port Ellison")
    expect(deck := page.locator(".hg-deck")).to_be_focused()
    page.keyboard.press("P")  # as with Caps Lock
    assert deck.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    titles = walk(page, is_presented=True)
    assert len(titles) == 6 if length == "short" else len(set(titles)) == len(titles) > 15
    assert titles[-1] == "What to take home"
    page.keyboard.press("ArrowLeft")
    expect(step(page).locator("h2")).to_have_text(titles[-2])
    page.keyboard.press("Escape")
    expect(button(page, "Present")).to_be_visible()


def test_the_tour_opens_on_the_headline_and_a_new_article_starts_again(visit):
    page = open_tour(visit, "/tour")
    expect(step(page).locator("h2")).to_have_text(generate(SAMPLE).text)
    expect(page.get_by_text("to present")).to_be_visible()
    page.keyboard.press("End")
    expect(place := page.locator(".hg-deck output")).to_have_text("6 of 6")
    page.get_by_role("combobox", name="Article").click()
    page.get_by_role("option").last.click()
    expect(place).to_have_text("1 of 6")
    page.keyboard.press("ArrowRight")
    expect(place).to_have_text("2 of 6")
    page.get_by_role("radio", name="Long").click()
    expect(step(page)).to_contain_text("What would your headline be?")
    page.wait_for_url("**/tour?tour=long")


@pytest.mark.parametrize(("label", "realizer"), [("Trimmer", "trimmer"), ("HMM", "hmm")])
def test_an_animation_plays_pauses_and_steps_with_no_server(visit, label, realizer):
    page = open_tour(visit)
    page.evaluate("() => { window.sent = 0; WebSocket.prototype.send = () => window.sent++; }")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    go_to(page, label)
    expect(frame(page)).to_contain_text("Start")
    page.clock.run_for(1600)
    second = frame(page).inner_html()
    expect(frame(page)).not_to_contain_text("Start")
    button(page, "Pause").click()
    page.clock.run_for(5000)
    assert frame(page).inner_html() == second
    button(page, "Step").click()
    assert frame(page).inner_html() != second
    button(page, "Step back").click()
    assert frame(page).inner_html() == second
    button(page, "Play").click()
    page.clock.run_for(60_000)
    expect(frame(page).locator(".hg-result")).to_have_text(generate(SAMPLE, realizer=realizer).text)
    expect(button(page, "Play")).to_be_visible()
    assert page.evaluate("window.sent") == 0


def test_reduced_motion_opens_on_the_result_and_equations_unfold(visit):
    page = open_tour(visit, reduced_motion="reduce")
    go_to(page, "HMM")
    expect(frame(page).locator(".hg-result")).to_have_text(generate(SAMPLE, realizer="hmm").text)
    expect(button(page, "Play")).to_be_visible()
    assert page.evaluate("document.querySelector('.hg-deck').getAnimations({subtree: true})") == []
    formula = step(page).get_by_text("ln P(S | H)")
    expect(formula).to_be_hidden()
    button(page, "Equations").click()
    expect(formula).to_be_visible()


def test_a_hindi_story_from_the_audience(visit):
    page = open_tour(visit)
    paste(page, next(iter(load_samples("hi").values())).text)
    expect(page.locator(".hg-deck")).to_contain_text("This story is in Hindi")
    assert walk(page)[-1] == "What to take home"


def test_reset_takes_one_click_and_can_be_undone(visit):
    page = open_tour(visit, "/tour?tour=long&max_chars=40&selector=tf")
    paste(page, AWKWARD)
    expect(step(page)).to_contain_text("$6 for *jam*")
    button(page, "Conclusion").click()
    page.get_by_role("button", name="Reset").click()
    expect(step(page)).to_contain_text("Room for 75 characters")
    expect(step(page)).to_contain_text("The story is fictional")
    page.wait_for_url("**/tour?tour=long")
    page.get_by_role("button", name="Undo reset").click()
    expect(step(page)).to_contain_text("$6 for *jam*")
    expect(step(page)).to_contain_text("Room for 40 characters")


def test_prepared_articles_are_saved_and_opened_on_the_day(visit, tmp_path):
    page = open_tour(visit, "/tour?max_chars=40")
    paste(page, AWKWARD)
    expect(step(page)).to_contain_text("*jam*")
    page.get_by_role("button", name="Prepared").click()
    page.get_by_label("Name (optional)").fill("<i>Tea</i> $1 *and* $2")
    page.get_by_role("button", name="Add this article").click()
    expect(button(page, "Show")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    download.value.save_as(saved := tmp_path / "tour.json")
    assert json.loads(saved.read_bytes())["articles"][0]["text"] == AWKWARD

    page = open_tour(visit, "/tour")
    page.get_by_role("button", name="Prepared").click()
    (broken := tmp_path / "broken.json").write_bytes(VERSION_1.read_bytes()[:90])
    page.locator("input[type=file]").set_input_files(broken)
    expect(page.get_by_role("alert")).to_contain_text("not a tour file")
    page.locator("input[type=file]").set_input_files(saved)
    expect(page.locator(".hg-prepared")).to_have_text("<i>Tea</i> $1 *and* $2")
    button(page, "Show").click()
    expect(step(page)).to_contain_text("*jam*")
    expect(step(page)).to_contain_text("room for 40 characters")
