"""A file of another system's headlines, and which of its columns hold them and their ids."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from headgen.core.errors import HeadgenError
from headgen.corpus import json_lines
from headgen.corpus.columns import ID, TEXT, named
from headgen.corpus.formats import is_text, read_records, reading
from headgen.corpus.records import Record, check_count
from headgen.corpus.text_file import TextFile, encoding_fault

_MADE = "(generated|predicted|prediction|pred|output|hypothesis|hyp|candidate)s?"
_KIND = "(headline|title|summary)s?"
# One pattern, since no name outranks another: beside "prediction", "headline" is the reference.
_HEADLINE = (rf"(system|model)?({_KIND}({_MADE})?|{_MADE}({_KIND}|text)?)\d*",)
_TABLES = (".csv", ".tsv")


@dataclass(frozen=True)
class OutputFile:
    name: str
    records: list[Record]
    is_plain: bool = False  # one headline a line, with no header

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for record in self.records for name in record.fields))

    def id_columns(self) -> list[str]:
        return named(self.names, ID)

    def headline_columns(self) -> list[str]:
        """Those that may hold the headlines. "text" does only if nothing else could."""
        others = [name for name in self.names if name not in self.id_columns()]
        return named(others, _HEADLINE) or (named(others, TEXT[:1]) if len(others) == 1 else [])

    def column(self, name: str) -> list[str]:
        """Each record's value, as text."""
        values = (record.fields.get(name) for record in self.records)
        return ["" if v is None else str(v).replace("\xa0", " ").strip() for v in values]


def read_outputs(path: Path) -> OutputFile:
    """Any corpus format, or else plain text."""
    file = OutputFile(path.name, list(read_records(path)))
    if not (file.id_columns() or file.headline_columns()) and is_text(path):
        with reading(path):
            file = _plain(TextFile(path)) or file
    if not file.records:
        raise HeadgenError(f"{path.name} has no rows. Give a headline for each article.")
    for record in file.records:
        if record.error:
            raise HeadgenError(f"{path.name}: {record.where} {record.error}")
    return file


def _plain(text: TextFile) -> OutputFile | None:
    """None for JSON or a table, whatever its columns are called."""
    has_tabs = re.search(r"\S\t+\S", text.sample)
    if text.suffix in _TABLES or has_tabs or json_lines.is_json(text):
        return None
    check_count(text.name, text.lines())
    records = [
        Record(f"Line {place}", {"headline": line}, encoding_fault(line))
        for place, line in enumerate(text.lines(), 1)
    ]
    return OutputFile(text.name, records, is_plain=True)
