"""Excel workbooks (.xlsx)."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from headgen.core.errors import HeadgenError
from headgen.corpus import tables
from headgen.corpus.columns import TEXT, named, recognised
from headgen.corpus.records import Record, check_count, check_size
from headgen.corpus.tables import TOP_ROWS, Line

_SHARED = "xl/sharedStrings.xml"
_SHARED_CELL = re.compile(rb't="s"[^<>]{0,80}><v>(\d{1,9})<')


def records(path: Path, archive: ZipFile) -> Iterator[Record]:
    check_count(path.name, _filled_rows(archive), TOP_ROWS)
    check_size(path.name, _shared_text_size(archive))
    from openpyxl import load_workbook

    try:
        with path.open("rb") as file:
            with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
                book = load_workbook(file, read_only=True, data_only=True)
            with closing(book):
                for sheet in _corpus_sheet(path.name, book.worksheets):
                    yield from tables.records(_lines(sheet), strict_width=False)
    except (KeyError, ValueError, TypeError, IndexError, SyntaxError) as error:
        raise HeadgenError(f"{path.name} is damaged ({error}). Save it again.") from error


def _filled_rows(archive: ZipFile) -> Iterator[bytes]:
    """From the raw XML, since openpyxl takes many seconds to reach the limit."""
    for chunk in _chunks(archive):
        yield from (row for row in chunk.split(b"row>")[:-1] if b"v>" in row or b"is>" in row)


def _shared_text_size(archive: ZipFile) -> int:
    """A workbook stores a text once, however many cells hold it."""
    if _SHARED not in archive.namelist():
        return 0
    _, *texts = archive.read(_SHARED).split(b"<si")
    sizes = [len(text) - len("><t></t></si>") for text in texts]
    used = (int(index) for chunk in _chunks(archive) for index in _SHARED_CELL.findall(chunk))
    return sum(sizes[index] for index in used if index < len(sizes))


def _chunks(archive: ZipFile) -> Iterator[bytes]:
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            with archive.open(name) as sheet:
                while chunk := sheet.read(1 << 22):
                    yield chunk


def _corpus_sheet(name: str, sheets: list[Any]) -> list[Any]:
    """The one sheet with a column of text, or else a known column, or else anything, if any."""
    tops = {s: list(islice(_lines(s), TOP_ROWS)) for s in sheets if s.sheet_state == "visible"}
    headers = {sheet: top[tables.find_header(top)].cells for sheet, top in tops.items() if top}
    found = [sheet for sheet, header in headers.items() if named(header, TEXT)]
    found = found or [s for s, header in headers.items() if recognised(header)] or list(headers)
    if len(found) > 1:
        titles = ", ".join(f'"{sheet.title}"' for sheet in found)
        raise HeadgenError(f"{name} has several sheets that may be the corpus: {titles}. Keep one.")
    return found


def _lines(sheet: Any) -> Iterator[Line]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # some programs state them wrongly
    for place, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = ["" if value is None else unescape(str(value)).strip() for value in values]
        if any(cells):
            yield Line(f"Row {place}", [cell.replace("\r\n", "\n") for cell in cells])
