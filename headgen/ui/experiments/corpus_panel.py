"""Upload a corpus, and confirm what its columns hold."""

from dataclasses import dataclass, field, replace
from itertools import islice

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.corpus import Columns, Row
from headgen.corpus.columns import ID, REFERENCES, TEXT, named, row_of
from headgen.corpus.formats import read_records
from headgen.corpus.records import MAX_BYTES, MAX_ROWS, Record, count_rows
from headgen.evaluation import shipped
from headgen.ui import browser
from headgen.ui.experiments.widgets import MOST_COLUMNS, note, stored, text_table

_TRY = ":material/science:"
_PREVIEW_ROWS = 4


@dataclass
class Corpus:
    """It is kept in the session, since an uploader forgets its file on a change of page."""

    name: str
    records: list[Record]
    key: str  # of its widgets, so that a new corpus gets new ones
    names: list[str] = field(init=False)
    _read: tuple[Columns, list[Row]] | None = None

    def __post_init__(self) -> None:
        count_rows(self.name, (Row(0, fields=record.fields) for record in self.records))
        names = dict.fromkeys(name for record in self.records for name in record.fields)
        self.names = list(islice(names, MOST_COLUMNS))

    def rows(self, columns: Columns) -> list[Row]:
        if self._read is None or self._read[0] != columns:
            rows = (row_of(record, n, columns) for n, record in enumerate(self.records, 1))
            self._read = columns, [replace(row, fields={}) for row in rows]
        return self._read[1]


def choose_corpus() -> tuple[str, list[Row]] | None:
    """The corpus's name and rows, once it has a column of articles."""
    upload = st.file_uploader(
        "CSV, TSV, xlsx, Parquet, JSON Lines, or a zip of text files or of DUC’s folders",
        key="corpus upload",
        help=f"At most {MAX_BYTES // 10**6} MB unpacked and {MAX_ROWS:,} rows.",
    )
    if not upload and st.button("Use the demo corpus (fictional)", type="tertiary", icon=_TRY):
        st.session_state["corpus"] = _demo()
    try:
        corpus: Corpus | None = st.session_state.get("corpus")
        if upload and (corpus is None or corpus.key != upload.file_id):
            st.session_state.pop("corpus", None)
            with stored(upload) as path, st.spinner("Reading the corpus…"):
                corpus = Corpus(upload.name, list(read_records(path)), upload.file_id)
            st.session_state["corpus"] = corpus
        return _confirmed(corpus) if corpus else None
    except HeadgenError as refusal:
        browser.message(str(refusal))
        return None


def _demo() -> Corpus:
    rows = shipped.rows(shipped.DEMO, None)
    fields = ({"id": r.id, "text": r.text, "references": list(r.references)} for r in rows)
    return Corpus("Demo", [Record("The demo", given) for given in fields], shipped.DEMO)


def _confirmed(corpus: Corpus) -> tuple[str, list[Row]] | None:
    def one(label: str, guesses: list[str], placeholder: str) -> str | None:
        key = f"{corpus.key} {label}"
        st.session_state.setdefault(key, guesses[0] if len(guesses) == 1 else None)
        return st.selectbox(
            label, corpus.names, None, key=key, placeholder=placeholder, persist_state="session"
        )

    first, second, third = st.columns([2, 3, 2])
    with first:
        text = one("Article", named(corpus.names, TEXT), "Choose")
    references = second.multiselect(
        "References",
        corpus.names,
        named(corpus.names, REFERENCES),
        key=f"{corpus.key} references",
        placeholder="None",
        persist_state="session",
    )
    with third:
        id_column = one("Id", named(corpus.names, ID), "Row number")
    if text is None or text in references:
        browser.message("Choose the column that holds the article, and others as references.")
        return None

    rows = corpus.rows(Columns(text, tuple(references), id_column or ""))
    bad = [row.error for row in rows if row.error]
    referenced = sum(bool(row.references) for row in rows)
    note(f"{corpus.name}: {len(rows):,} rows, {referenced:,} with references.")
    shown = [[str(r.id), r.text or r.error, " | ".join(r.references)] for r in rows[:_PREVIEW_ROWS]]
    text_table(["Id", "Article", "References"], shown)
    if bad:
        browser.message(f"Rows that get no headline: {len(bad):,}. {bad[0]}")
    return (corpus.name, rows) if len(bad) < len(rows) else None
