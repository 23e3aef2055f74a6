"""Choose a sample, or paste or upload an article."""

import streamlit as st

from headgen.ui.binding import listing
from headgen.ui.paste_dialog import amend_button, paste_button
from headgen.ui.workbench import workbench


def article_picker(language: str = "en", shown: str = "") -> None:
    """`shown` is a sample that the page shows in place of the visitor's article."""
    bench = workbench(language)
    labels = {source: bench.label(source) for source in reversed(bench.brought)}
    labels |= {name: f"{s.kind}: {s.topic} (fictional)" for name, s in bench.samples.items()}

    def pick(source: str) -> None:
        bench.source, bench.has_picked = source, True

    key = f"source {hash(tuple(labels.values()))}"  # the browser holds its choice as a label
    st.selectbox(
        "Article",
        format_func=labels.__getitem__,
        label_visibility="collapsed",
        width=275,
        **listing(key, list(labels), shown or bench.source, pick),
    )
    paste_button(bench)
    if bench.source in bench.pasted:
        amend_button(bench)
