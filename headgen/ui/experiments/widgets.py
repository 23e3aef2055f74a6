"""Take a visitor's files, and show their text as text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

MOST_COLUMNS = 200  # of an upload, to choose from
_CELL = "padding:.3rem .6rem .3rem 0;border-bottom:1px solid var(--hg-rule);text-align:left"
_ONE_LINE = "overflow:hidden;text-overflow:ellipsis;white-space:nowrap"


def note(text: str) -> None:
    st.html(f'<div class="hg-caption">{escape(text)}</div>')


def text_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """One line a row, under a narrow first column."""

    def line(tag: str, cells: Sequence[str]) -> str:
        shown = (f'<{tag} style="{_CELL};{_ONE_LINE}">{escape(c[:200])}</{tag}>' for c in cells)
        return f"<tr>{''.join(shown)}</tr>"

    body = line("th", header) + "".join(line("td", row) for row in rows)
    style = "width:100%;table-layout:fixed;border-collapse:collapse;font-size:.9rem"
    st.html(f'<table class="hg-preview" style="{style}"><col style="width:18%">{body}</table>')


@contextmanager
def stored(upload: UploadedFile) -> Iterator[Path]:
    """The upload as a file in a private folder, for as long as it takes to read it."""
    with TemporaryDirectory(prefix="headgen-upload-") as folder:
        name = re.sub(r'[\0-\x1f\\/:*?"<>|]', "_", upload.name)[-50:].lstrip(". ")
        path = Path(folder, name or "upload")
        path.write_bytes(upload.getbuffer())
        yield path
