"""Correct the cleaning: put back what it set aside, or set aside a paragraph that it kept."""

import streamlit as st

from headgen.article.cleaning import TEX
from headgen.ui.binding import lighting
from headgen.ui.workbench import Workbench, workbench

_SHOWN = 100  # characters of a paragraph, in a list
_WIDTH = 420


def aside_control() -> None:
    bench = workbench()
    kinds = {aside.text: aside.kind for aside in bench.cleaned.set_aside if aside.kind != TEX}
    paragraphs = list(dict.fromkeys(bench.paragraphs))
    if not kinds and len(paragraphs) < 2:
        return
    with st.popover("Set aside", type="tertiary"):
        if kinds:
            _put_back(bench, kinds)
        if len(paragraphs) > 1:
            _set_aside(bench, paragraphs)


def _put_back(bench: Workbench, kinds: dict[str, str]) -> None:
    def choose(texts: list[str]) -> None:
        bench.correct([text for text in texts if text in kinds], bench.set_aside)

    st.multiselect(
        "Put back, as part of the story",
        list(kinds),
        format_func=lambda text: f"{kinds[text]}: {text[:_SHOWN]}",
        width=_WIDTH,
        **lighting(f"put back {bench.draft.key}", list(bench.put_back), choose),
    )


def _set_aside(bench: Workbench, paragraphs: list[str]) -> None:
    st.multiselect(
        "Set aside, as no part of the story",
        paragraphs,
        format_func=lambda text: f"{paragraphs.index(text) + 1}: {text[:_SHOWN]}",
        max_selections=len(paragraphs) - 1,
        width=_WIDTH,
        **lighting(
            f"set aside {bench.draft.key}",
            list(bench.set_aside),
            lambda texts: bench.correct(bench.put_back, texts),
        ),
    )
