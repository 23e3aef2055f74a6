"""The Studio and Compare on small screens, with a long lead, measured as they are drawn."""

from playwright.sync_api import expect

from headgen.figures.line_up import realizers_beside
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from tests.browser.actions import button, paste, settle
from tests.figures.long_lead import LONG_LEAD

TABLET, PHONE = {"width": 1024, "height": 768}, {"width": 390, "height": 844}
_SMALLEST_TYPE = """(root) => {
    const sizes = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const { data, parentElement: holder } = walker.currentNode;
        if (!data.trim() || !holder.checkVisibility() || holder.closest("title")) continue;
        const scale = holder.getScreenCTM?.().a ?? 1;
        sizes.push(scale * parseFloat(getComputedStyle(holder).fontSize));
    }
    return Math.min(...sizes);
}"""
_CLIPPED = """(main) => [
    ...(main.scrollWidth > main.clientWidth ? ["the page"] : []),
    ...[...main.querySelectorAll(".hg-drawing text")].filter((label) => {
        const box = label.getBoundingClientRect();
        const frame = label.ownerSVGElement.getBoundingClientRect();
        return box.left < frame.left - 1 || box.right > frame.right + 1;
    }).map((label) => label.textContent),
]"""


def assert_legible(page):
    main = page.get_by_test_id("stMain")
    assert main.evaluate(_SMALLEST_TYPE) >= 12
    assert main.evaluate(_CLIPPED) == []


def assert_legible_on_smaller_screens(page):
    for size in (TABLET, PHONE):
        page.set_viewport_size(size)
        page.wait_for_timeout(600)  # the sidebar slides away
        assert_legible(page)


def test_the_headline_and_its_whole_figure_are_in_view_and_nothing_is_too_small(visit):
    page = visit("/?realizer=prefix")
    page.set_viewport_size({"width": 1280, "height": 720})
    paste(page, "Fuel taxes to fall after farm protests\n\n" + LONG_LEAD)
    expect(page.locator(".hg-earlier")).to_contain_text("Its old headline Fuel taxes to fall")
    for name in sorted(realizers_beside(DEFAULT_REALIZER), key="trimmer".__eq__):
        label = REALIZERS[name].label
        page.get_by_role("radio", name=label, exact=True).click()
        expect(page.locator(".hg-facts")).to_contain_text(label)
        settle(page)
        expect(page.locator(".hg-headline")).to_be_in_viewport(ratio=1)
        expect(page.locator(".hg-drawing > svg")).to_be_in_viewport(ratio=0.999)
        assert_legible(page)

    page.get_by_role("button", name="Full screen").click()
    whole_screen = page.locator(":fullscreen")
    expect(whole_screen.locator(".hg-struck del").first).to_be_visible()
    button(page, "Start").click()
    expect(whole_screen.locator(".hg-struck del")).to_have_count(0)
    expect(whole_screen.locator(".hg-drawing > svg")).to_be_in_viewport(ratio=0.999)
    assert whole_screen.locator(".hg-markup").evaluate(_SMALLEST_TYPE) >= 18
    page.get_by_role("button", name="Full screen").click()
    expect(whole_screen).to_have_count(0)

    assert_legible_on_smaller_screens(page)
    assert page.locator(".hg-drawing").evaluate("(box) => box.scrollWidth > box.clientWidth")


def test_compare_opens_on_a_sample_that_divides_the_selectors_and_is_legible(visit):
    page = visit("/compare")
    expect(page.locator(".hg-drawing > svg")).to_have_count(2)
    expect(page.locator(".hg-outcome:has(.hg-default)")).to_contain_text("Marlow Bay")
    prefix = page.locator(".hg-grid tbody", has_text="Prefix")
    expect(prefix.locator(".hg-outcome")).to_have_count(2)
    assert_legible_on_smaller_screens(page)
