"""Compare: every selector by every realizer on the current article."""

import streamlit as st

from headgen.article.versions import gloss_version
from headgen.figures.comparison import agreement_figure, movement_figure
from headgen.ui.article_picker import article_picker
from headgen.ui.controls import limit_popover
from headgen.ui.figure_panel import show_figure
from headgen.ui.grid_panel import choose_pairings, compared, grid_panel, open_clicked_cell
from headgen.ui.page import analysing, page

with page("Compare"):
    bench = compared()
    open_clicked_cell(bench)
    with st.container(horizontal=True, vertical_alignment="center"):
        article_picker(shown=bench.source)
        limit_popover()
        pairs = choose_pairings()
        status = st.empty()
    with analysing(status):
        article = bench.article
        read = gloss_version(article).article if article.language == "hi" else article
        read.parsed()
    cells = grid_panel(bench, pairs)

    left, right = st.container(key="hg-pair").columns(2, gap="large")
    with left:
        st.subheader("Where the selectors agree", anchor=False)
        show_figure(agreement_figure(read, cells), "hg-agreement")
    with right:
        st.subheader("How far each realizer moves", anchor=False)
        show_figure(movement_figure(cells), "hg-movement")
