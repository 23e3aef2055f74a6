"""Show a table, and offer it as files."""

import re
from collections.abc import Sequence
from functools import partial
from html import escape

import streamlit as st

from headgen.evaluation.export import FORMATS, Table
from headgen.figures.table import table_markup
from headgen.ui.downloads import download_button


def show_table(table: Table) -> None:
    st.html(table_markup(table))
    show_note(table.note)
    export_buttons(table)


def show_findings(sentences: Sequence[str]) -> None:
    """The first is the main one."""
    main, *rest = map(escape, sentences)
    st.html(f'<div class="hg-findings"><h2>{main}</h2><p>{" ".join(rest)}</p></div>')


def show_note(text: str) -> None:
    st.html(f'<div class="hg-note">{escape(text)}</div>')


def export_buttons(table: Table) -> None:
    name = "-".join(["headgen", *re.findall(r"[a-z0-9]+", table.title.lower())])
    with st.container(horizontal=True):
        for label, (suffix, media_type, write) in FORMATS.items():
            download_button(
                label, partial(write, table), f"{name}.{suffix}", media_type, type="tertiary"
            )
