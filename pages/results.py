"""Results: the shipped scores, beside the published ones."""

import streamlit as st

from headgen.evaluation import shipped
from headgen.ui.page import page
from headgen.ui.report_button import report_button
from headgen.ui.results import results_views
from headgen.ui.results.papers import paper_views
from headgen.ui.results.state import choose
from headgen.ui.results.tables import show_note

with page("Results"):
    labels = {name: f"{corpus.label} ({corpus.role})" for name, corpus in shipped.CORPORA.items()}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = choose("Corpus", shipped.available(), "results corpus", label_of=labels.__getitem__)
        bar = st.container(horizontal=True, vertical_alignment="bottom", width="content")
        show_note(shipped.CORPORA[name].caution)
    card, texts = shipped.scorecard(name), shipped.texts(name)
    results_views(card, texts, key="results", bar=bar, more=paper_views(name))
    with bar:
        report_button()
