"""The grid of pairings, filled in as results come. A click opens a cell in the Studio."""

from html import escape

import streamlit as st

from headgen.figures.grid_table import Cells, grid_table, scorer_for
from headgen.grid import Cell, pairings
from headgen.realizers import DEFAULT_REALIZER, REALIZERS, is_at_hand
from headgen.samples import TELLING_SAMPLE
from headgen.selectors import DEFAULT_SELECTOR, SELECTORS
from headgen.ui import browser, choices
from headgen.ui.figure_panel import reopen_figures
from headgen.ui.page import PAGES
from headgen.ui.workbench import Workbench, workbench


def choose_pairings() -> list[tuple[str, str]]:
    slow = ", ".join(method.label for method in (SELECTORS | REALIZERS).values() if method.slow)
    asked = bool(slow) and st.toggle(f"Include {slow} (slow)", key="slow", persist_state="session")
    return [pair for pair in pairings(asked) if is_at_hand(pair[1])]


def compared() -> Workbench:
    """The visitor's own or, until they have chosen an article, one with the telling sample."""
    if not workbench().is_untouched:
        return workbench()
    bench: Workbench = st.session_state.setdefault("compared", Workbench(source=TELLING_SAMPLE))
    return bench


def open_clicked_cell(bench: Workbench) -> None:
    named = {"+".join(pair): pair for pair in pairings(slow=True)}
    if pair := named.get(browser.picked()):
        workbench().source = bench.source
        choices.choose(choices.SELECTOR, pair[0])
        choices.choose(choices.REALIZER, pair[1])
        reopen_figures()
        st.switch_page(PAGES["Studio"])


def grid_panel(bench: Workbench, pairs: list[tuple[str, str]]) -> Cells:
    """The quick realizers come a row at a time and are checked, then the others cell by cell."""
    # Of a row that takes long, the default selector's cell comes first.
    late = [p for p in pairs if p[1] == DEFAULT_REALIZER or p not in pairings()]
    late.sort(key=lambda pair: (pair[1] != DEFAULT_REALIZER, pair[0] != DEFAULT_SELECTOR))
    quick = [pair for pair in pairs if pair not in late]
    st.html(_heading(bench, pairs))
    table = st.empty()
    cells: dict[tuple[str, str], Cell] = {}
    scorer = scorer_for(bench.reference)
    is_checked = False
    for ready in bench.cells([choices.settings_of(*pair) for pair in quick + late]):
        cells = {(cell.settings.selector, cell.settings.realizer): cell for cell in ready}
        has_quick = cells.keys() >= set(quick)
        if not is_checked and (has_quick or not len(ready) % len(SELECTORS)):
            table.html(grid_table(pairs, cells, scorer))
        if has_quick:
            bench.reviews([cell.headline for cell in ready if cell.headline])  # quicker together
            table.html(grid_table(pairs, cells, scorer, bench.findings))
            is_checked = True
    return cells


def _heading(bench: Workbench, pairs: list[tuple[str, str]]) -> str:
    methods = dict.fromkeys(method for pair in pairs for method in pair)
    changed = [
        f"{choices.METHODS[method].label}, {spec.described(choices.chosen(spec))}"
        for method in methods
        for spec in choices.method_specs(method).values()
        if choices.chosen(spec) != spec.default
    ]
    key = (
        "A dot marks each selector that gives the headline: click it to see why. <ins>Marked words"
        '</ins> differ from Lead’s. <b class="hg-doubt">?</b> The meaning may have changed.'
    )
    if bench.reference:
        key += " Numbers: % of the reference’s words found (ROUGE-1)."
    if bench is not workbench():
        key = "The selectors disagree on this sample, whose news comes late. " + key
    if changed:
        key += escape(f" Set in the Studio: {'; '.join(changed)}.")
    reference = ""
    if bench.reference:
        reference = f"<small>{bench.reference_label}</small> <b>{escape(bench.reference)}</b>"
    return f'<div class="hg-above-grid"><p class="hg-reference">{reference}</p><p>{key}</p></div>'
