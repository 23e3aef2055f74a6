"""What a visitor does on any page."""

from playwright.sync_api import expect

_COUNT_RUNS = """(app) => {
    window.runs = 0;
    const count = () => (window.runs += app.dataset.testScriptState === "notRunning");
    new MutationObserver(count).observe(app, { attributeFilter: ["data-test-script-state"] });
}"""


def button(page, name):
    """By its label, which an icon's name may precede."""
    return page.get_by_role("button").filter(has=page.get_by_text(name, exact=True))


def settle(page):
    expect(page.locator(".hg-brand, .hg-study-title, .hg-status").first).to_be_visible()
    page.wait_for_timeout(300)
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)


def rerun(page):
    """Send every widget's value to the server, as any click does."""
    settle(page)
    page.get_by_test_id("stApp").evaluate(_COUNT_RUNS)
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("r")
    page.wait_for_function("window.runs > 0")
    settle(page)


def paste(page, text, reference=""):
    button(page, "Paste an article").click()
    page.get_by_label("Article text").fill(text)
    page.get_by_label("Reference headline").fill(reference)
    button(page, "Write the headline").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    settle(page)


def download(page, name):
    with page.expect_download(timeout=60_000) as started:
        button(page, name).first.click()
    return started.value.path().read_text("utf-8-sig")


def asks_before_leaving(page):
    settle(page)
    return page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")
