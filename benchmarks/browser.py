"""The dashboard in Chromium: its start, each change of page, and a slider with each realizer."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median

from playwright.sync_api import Browser, Error, Page, sync_playwright

from benchmarks.inputs import LONG, SHORT, USUAL, Inputs
from benchmarks.meters import WALL
from benchmarks.server import Server, dashboard, no_studies
from benchmarks.table import Figure, Skipped
from headgen.figures.line_up import realizers_beside
from headgen.realizers import DEFAULT_REALIZER, REALIZERS
from headgen.ui.launch import LOOPBACK
from headgen.ui.page import PAGES

READING = 3000  # milliseconds that the first visitor spends on the first headline
MOVES = ["PageDown", "PageDown", "PageUp", "PageUp", "PageUp"]  # each moves the limit by over ten

# The browser times itself, from the key or click to the frame in which the finished run is drawn.
_STOPWATCH = """for (const kind of ["keydown", "click"])
  addEventListener(kind, (event) => (window.began = event.timeStamp), true)"""
_QUICK_ROWS = """addEventListener("click", () => (window.quickRows = 0), true);
new MutationObserver(() => {
  const rows = [...document.querySelectorAll(".hg-grid tbody")].slice(1);
  if (rows.length && rows.every((row) => !row.textContent.includes("…")))
    window.quickRows ||= performance.now() - window.began;
}).observe(document, { childList: true, subtree: true })"""
_SHOWN = "document.title + document.querySelector('.hg-facts')?.textContent"
_DRAWN = f"""(before) => {_SHOWN} !== before
  && document.querySelector('[data-test-script-state="notRunning"]')
  && !document.querySelector('[data-testid="stSkeleton"], [data-stale="true"], [role="dialog"]')
  && performance.now() - (window.began ?? 0)"""


def measure(inputs: Inputs) -> Iterator[Figure]:
    with no_studies(), _chromium() as browser:
        for way in ("streamlit run", "headgen app"):
            page, start = _new_visitor(browser), WALL()
            with dashboard(by_streamlit=way == "streamlit run") as server:
                page.goto(_url(server), wait_until="commit")
                for what, mark, most in (("drawn page", "brand", 3), ("headline", "headline", 8)):
                    page.wait_for_function(f"document.querySelector('.hg-{mark}')")
                    yield Figure(f"`{way}` to first {what}", [WALL() - start], "s", most)
                if way == "headgen app":
                    yield from _pages(page, _new_visitor(browser), server)
                    yield from _studio(page, inputs)
            page.close()


def _pages(first: Page, second: Page, server: Server) -> Iterator[Figure]:
    order = [*list(PAGES)[1:], "Studio"]
    quick_rows: list[float] = []

    def walk(page: Page) -> list[float]:
        links = (page.get_by_role("link", name=name, exact=True) for name in order)
        times = []
        for name, link in zip(order, links, strict=True):
            times.append(_timed(page, link.click) / 1000)
            if name == "Compare":
                quick_rows.append(page.evaluate("window.quickRows") / 1000)
        return times

    first.wait_for_timeout(READING)
    cold, again = walk(first), walk(first)
    _timed(second, partial(second.goto, _url(server)))
    for name, *times in zip(order, cold, walk(second), again, strict=True):
        yield Figure(f"to {name}: first visitor / next visitor / again", times, "s", most=1)
    of_first, of_again, of_second = quick_rows
    what = "to Compare's rows but the writer's, the same visitors"
    yield Figure(what, [of_first, of_second, of_again], "s", most=1)
    second.close()


def _studio(page: Page, inputs: Inputs) -> Iterator[Figure]:
    sidebar, pasted = page.get_by_test_id("stSidebar"), []
    slider = sidebar.get_by_role("slider", name="Characters")
    moves: dict[str, list[float]] = {name: [] for name in realizers_beside(DEFAULT_REALIZER)}
    for words in (SHORT, USUAL, LONG):
        page.get_by_role("button", name="Paste an article").click()
        page.get_by_label("Article text").fill(inputs.texts(words, 1)[0])
        write = page.get_by_role("button", name="Write the headline")
        pasted.append(_timed(page, write.click, changes=False))
        for name in sorted(moves, key=DEFAULT_REALIZER.__eq__):
            _timed(page, sidebar.get_by_role("radio", name=REALIZERS[name].label, exact=True).click)
            moves[name].append(median(_timed(page, partial(slider.press, key)) for key in MOVES))
            _timed(page, partial(slider.press, "PageDown"))
    yield Figure(f"paste to headline: {SHORT} / {USUAL} / {LONG:,} words", pasted, "ms")
    for name, times in moves.items():
        yield Figure(f"slider to figure, {name}, the same lengths", times, "ms", most=300)


def _timed(page: Page, act: Callable[[], object], changes: bool = True) -> float:
    before = page.evaluate(_SHOWN) if changes else None
    act()
    waited: float = page.wait_for_function(_DRAWN, arg=before).json_value()
    assert not (faults := page.get_by_test_id("stException").all_inner_texts()), faults
    return waited


def _new_visitor(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.set_default_timeout(120_000)
    page.add_init_script(_STOPWATCH)
    page.add_init_script(_QUICK_ROWS)
    return page


def _url(server: Server) -> str:
    return f"http://{LOOPBACK}:{server.port}"


@contextmanager
def _chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        try:
            browser = playwright.chromium.launch(executable_path=path)
        except Error as error:
            raise Skipped("it needs Chromium, on the PATH or from `playwright install`") from error
        with browser:
            yield browser
