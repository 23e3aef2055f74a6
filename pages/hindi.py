"""Hindi: an English headline for a Hindi story by each route, and how each word got there."""

import streamlit as st

from headgen.ui import browser, hindi_panel
from headgen.ui.article_picker import article_picker
from headgen.ui.controls import limit_popover
from headgen.ui.editor_panel import editor_panel
from headgen.ui.page import analysing, page

with page("Hindi"):
    with st.container(horizontal=True, vertical_alignment="center"):
        article_picker("hi")
        limit_popover()
        settings = hindi_panel.route_settings()
        status = st.empty()
    with analysing(status):
        works = hindi_panel.write_routes(settings)
    picked = browser.picked()
    work = hindi_panel.routes_panel(works, picked)
    if isinstance(work, str):
        browser.message(work)
    else:
        hindi_panel.chosen_panel(work)
        editor_panel(work, picked, "hi")
        left, right = st.columns([13, 10], gap="large")
        with left:
            hindi_panel.figures_panel(work)
        with right:
            hindi_panel.story_panel(work)
