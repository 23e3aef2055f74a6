"""The Studio: paste an article, pick a selector and a realizer, turn the parameters, see why."""

import streamlit as st

from headgen.ui import browser
from headgen.ui.article_panel import article_panel
from headgen.ui.article_picker import article_picker
from headgen.ui.controls import settings_controls
from headgen.ui.editor_panel import editor_panel
from headgen.ui.figure_panel import choose_figure, show_figure
from headgen.ui.headline_panel import headline_panel
from headgen.ui.page import page
from headgen.ui.pin_panel import pin_buttons
from headgen.ui.report_button import report_button
from headgen.ui.showcase import showcase_button
from headgen.ui.writing import current_work

ABOUT = "headgen writes a headline for a news story, checks it against the story, and shows how."

with page("Studio"):
    with st.sidebar:
        settings_controls()
    st.html(f'<div class="hg-about">{ABOUT}</div>')
    with st.container(horizontal=True, vertical_alignment="center", key="hg-tools"):
        article_picker()
        pin = st.container(horizontal=True, vertical_alignment="center", width="content")
        showcase_button()
        report = st.container(width="content")
    work, refusal = current_work()
    with pin:
        pin_buttons(work)

    headline_panel(work, refusal)
    editor_panel(work, browser.picked())
    left, right = st.container(key="hg-split").columns([17, 10], gap="medium")
    with left:
        figure = choose_figure(work)
        show_figure(figure)
    with right:
        article_panel(work, figure)
    with report:  # last, so that it has the latest edit
        report_button()
