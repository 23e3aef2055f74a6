"""Tour: the methods and findings, told for an audience, on a live article."""

import streamlit as st

from headgen.ui.article_picker import article_picker
from headgen.ui.controls import limit_popover
from headgen.ui.page import analysing, page
from headgen.ui.tour import panel

with page("Tour"):
    with st.container(horizontal=True, vertical_alignment="center"):
        article_picker()
        limit_popover()
        is_long = panel.length_switch() == "long"
        corpus = panel.options_popover() if is_long else ""
        panel.prepared_popover()
        panel.reset_buttons()
    with analysing(st.empty(), "Preparing the tour…"):
        deck = panel.long_deck(corpus) if is_long else panel.short_deck()
    panel.show_deck(deck)
