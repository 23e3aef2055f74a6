"""The grid of pairings, filled in as results come. A click opens a cell in the Studio."""

from html import escape

import streamlit as st

from headgen.figures.grid_table import Cells, grid_table, scorer_for
from headgen.grid import Cell, pairings
from headgen.realizers import REALIZERS, is_at_hand
from headgen.selectors import SELECTORS
from headgen.ui import browser, choices
from headgen.ui.figure_panel import reopen_figures
from headgen.ui.page import PAGES
from headgen.ui.workbench import workbench


def choose_pairings() -> list[tuple[str, str]]:
    slow = ", ".join(method.label for method in (SELECTORS | REALIZERS).values() if method.slow)
    asked = bool(slow) and st.toggle(f"Include {slow} (slow)", key="slow", persist_state="session")
    return [pair for pair in pairings(asked) if is_at_hand(pair[1])]


def open_clicked_cell() -> None:
    named = {"+".join(pair): pair for pair in pairings(slow=True)}
    if pair := named.get(browser.picked()):
        choices.choose(choices.SELECTOR, pair[0])
        choices.choose(choices.REALIZER, pair[1])
        reopen_figures()
        st.switch_page(PAGES["Studio"])


def grid_panel(pairs: list[tuple[str, str]]) -> Cells:
    bench = workbench()
    grid = [choices.settings_of(*pair) for pair in pairs]
    st.html(_heading(pairs))
    table = st.empty()
    cells: dict[tuple[str, str], Cell] = {}
    scorer = scorer_for(bench.reference)
    for step, ready in enumerate(bench.cells(grid)):
        cells = {(cell.settings.selector, cell.settings.realizer): cell for cell in ready}
        # Drawing costs more than a quick cell, so those come a row at a time.
        is_due = not step or not len(ready) % len(SELECTORS) or len(ready) >= len(pairings())
        if is_due and len(ready) < len(grid):
            table.html(grid_table(pairs, cells, scorer))
    bench.reviews([cell.headline for cell in cells.values() if cell.headline])  # quicker together
    table.html(grid_table(pairs, cells, scorer, bench.findings))
    return cells


def _heading(pairs: list[tuple[str, str]]) -> str:
    bench = workbench()
    methods = dict.fromkeys(method for pair in pairs for method in pair)
    changed = [
        f"{choices.METHODS[method].label}, {choices.described(spec, choices.chosen(spec))}"
        for method in methods
        for spec in choices.method_specs(method).values()
        if choices.chosen(spec) != spec.default
    ]
    key = (
        '<ins>Marked words</ins> differ from Lead’s headline. <b class="hg-doubt">?</b> '
        "The meaning may have changed. Click a cell to see why."
    )
    if bench.reference:
        key += " Numbers: % of the reference’s words found (ROUGE-1)."
    if changed:
        key += escape(f" Set in the Studio: {'; '.join(changed)}.")
    reference = ""
    if bench.reference:
        reference = f"<small>{bench.reference_label}</small> <b>{escape(bench.reference)}</b>"
    return f'<div class="hg-above-grid"><p class="hg-reference">{reference}</p><p>{key}</p></div>'
