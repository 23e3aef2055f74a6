"""CSV and TSV, with any of the usual separators."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import dropwhile, islice
from typing import Literal

from headgen.corpus import tables
from headgen.corpus.columns import recognised
from headgen.corpus.records import MAX_BYTES, Record, check_count
from headgen.corpus.tables import TOP_ROWS, Line
from headgen.corpus.text_file import TextFile

_SEPARATORS = ",\t;|"


def records(file: TextFile) -> Iterator[Record]:
    csv.field_size_limit(MAX_BYTES)
    sample = file.sample.lstrip("\ufeff").splitlines(keepends=True)
    separator = max(_SEPARATORS, key=lambda candidate: _fit(sample, candidate))
    rows = csv.reader(file.lines(), delimiter=separator)
    check_count(file.name, (row for row in rows if any(row)), TOP_ROWS)
    # Many programs write TSV with no quoting, so that a quotation mark is just text.
    quoted = separator != "\t" or not any(line.error for line in _lines(file.lines(), separator))
    return tables.records(_lines(file.lines(), separator, quoted), strict_width=True)


def _fit(sample: Iterable[str], separator: str) -> tuple[int, float, int]:
    """A separator fits by the names it finds, then by the rows that match the header's width.

    `csv.Sniffer` and CleverCSV know no names, so they cut a lone column of prose at its commas.
    """
    if not (top := list(islice(_lines(sample, separator), TOP_ROWS))):
        return 0, 0, 0
    header, *rows = (line.cells for line in top[tables.find_header(top) :])
    known = recognised(header)
    alike = sum(len(row) == len(header) for row in rows) / (len(rows) or 1)
    return known, alike if known or len(header) > 1 else 0, len(header)


def _lines(text: Iterable[str], separator: str, quoted: bool = True) -> Iterator[Line]:
    """The rows that a quotation mark left open has swallowed are read again, once."""
    numbered = enumerate(text, 1)
    taken: list[tuple[int, str]] = []  # by the row under way
    again: deque[tuple[int, str]] = deque()

    def take() -> str | None:
        if not (line := again.popleft() if again else next(numbered, None)):
            return None
        taken.append(line)
        return line[1]

    def is_no_row(line: tuple[int, str]) -> bool:
        return len(next(csv.reader([line[1]], delimiter=separator))) != width

    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    split = partial(csv.reader, delimiter=separator, quoting=quoting, skipinitialspace=True)
    width = furthest = 0
    while True:
        taken.clear()
        try:
            cells = [cell.strip() for cell in next(split(iter(take, None), strict=True))]
        except StopIteration:
            return
        except csv.Error:
            first, last = taken[0][0], taken[-1][0]
            if first >= furthest:
                again.extend(dropwhile(is_no_row, taken[1:]))
                furthest = last
            fault = f"has a quotation mark that is not closed or doubled by line {last}."
            yield Line(f"Line {first}", error=f'{fault} Inside quotes, write " as "".')
        else:
            if any(cells):
                width = len(cells)
                yield Line(f"Line {taken[0][0]}", cells)
