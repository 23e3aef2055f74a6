"""Results: the blind reading and the shipped scores, beside the published ones."""

import streamlit as st

from headgen.evaluation import shipped
from headgen.evaluation.blind.reading import shipped_reading
from headgen.models.house import house_note
from headgen.ui.page import page
from headgen.ui.report_button import report_button
from headgen.ui.results import results_views
from headgen.ui.results.link import KEY, follow_link, write_link
from headgen.ui.results.papers import paper_views
from headgen.ui.results.state import choose
from headgen.ui.results.tables import show_note
from headgen.ui.results.views import BY_READING, first_view

with page("Results"):
    follow_link()
    names = shipped.available()
    labels = {name: f"{corpus.label} ({corpus.role})" for name, corpus in shipped.CORPORA.items()}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = choose("Corpus", names, f"{KEY} corpus", label_of=labels.__getitem__)
        bar = st.container(horizontal=True, vertical_alignment="bottom", width="content")
        show_note(f"{shipped.CORPORA[name].caution} {house_note()}")
    card, texts = shipped.scorecard(name), shipped.texts(name)
    reading = shipped_reading() if shipped_reading().corpus == card.corpus else None
    results_views(card, texts, key=KEY, bar=bar, more=paper_views(name), reading=reading)
    write_link(
        corpus=names[0], metric=card.metrics[0], view=first_view(reading), quality=BY_READING
    )
    with bar:
        report_button()
