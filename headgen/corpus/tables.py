"""What CSV and xlsx share: finding the header, and naming the cells under it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from statistics import median_low

from headgen.corpus.columns import recognised
from headgen.corpus.records import Record
from headgen.corpus.text_file import encoding_fault

TOP_ROWS = 30  # the header is among this many rows that are not empty


@dataclass(frozen=True)
class Line:
    """A row that is not empty."""

    where: str
    cells: Sequence[str] = ()
    error: str = ""


def find_header(top: Sequence[Line]) -> int:
    """The row with most known names, or else the first that is as full as the usual row."""
    filled = [sum(map(bool, line.cells)) for line in top]
    usual = median_low(filled)
    # A title such as "Story" or "Summary" stands alone above fuller rows.
    known = [recognised(t.cells) * (n > 1 or usual < 2) for t, n in zip(top, filled, strict=True)]
    return known.index(max(known)) if any(known) else [n >= usual for n in filled].index(True)


def records(lines: Iterable[Line], strict_width: bool) -> Iterator[Record]:
    """With `strict_width`, a cell past the header's last is a sign of a stray separator."""
    lines = iter(lines)
    if not (top := list(islice(lines, TOP_ROWS))):
        return
    at = find_header(top)
    header = top[at].cells
    names = _distinct(header)
    for line in chain(top[at + 1 :], lines):
        if line.cells == header or line.cells == ["```"]:  # files joined, or copied from Markdown
            continue
        error = line.error or encoding_fault("".join(line.cells))
        if strict_width and any(line.cells[len(names) :]):
            error = "has more cells than the header. Put quotes around text with a separator in it."
        cells = chain(line.cells, [""] * len(names))
        yield Record(line.where, dict(zip(names, cells, strict=False)), error, in_table=True)


def _distinct(header: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for place, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"Column {place}"
        while name in names:
            name = f"{name} ({place})"
        names[name] = None
    return list(names)
