"""Set a table in LaTeX, with booktabs alone, so that it fits the article class's page.

Long cells are wrapped. A table that is still too wide or too long goes on in further floats.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from textwrap import wrap

Line = Sequence[str]  # a cell for each column

# Sizes are in digits and lines of \footnotesize, on a page of 345 by 550 points.
_PAGE_WIDTH, _PAGE_LINES, _COLUMN_GAP = 78, 48, 2
_CELL_WIDTH, _HEADING_LETTERS = _PAGE_WIDTH // 2 - _COLUMN_GAP, 9  # any two columns fit
_ESCAPES = {c: "\\" + c for c in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",  # these two would be read as arguments of the \\ before them
    "*": "{*}",
    "`": r"\textasciigrave{}",
    "–": "--",
}


def floats(title: str, note: str, head: Line, rows: Sequence[Line], numeric: Sequence[bool]) -> str:
    """Every float repeats the heading and the first column. The last has the note."""
    heading = _lines([_wrapped_heading(*column) for column in zip(head, numeric, strict=True)])
    wrapped = [_lines([_wrapped(cell) for cell in row]) for row in rows]
    pages = list(_pages(wrapped, _PAGE_LINES - len(heading)))
    every_line = [*heading, *(line for page in pages for line in page)]
    widths = [max(map(_width, column)) + _COLUMN_GAP for column in zip(*every_line, strict=True)]
    bodies = [
        _tabular(heading, page, columns, numeric)
        for columns in _column_groups(widths)
        for page in pages
    ]
    if note:
        if len(heading) + len(pages[-1]) + len(wrap(note, _PAGE_WIDTH)) > _PAGE_LINES:
            bodies.append([])
        bodies[-1].append(rf"\par\smallskip\raggedright {_breakable(note)}")
    captions = [title, *[f"{title} (continued)"] * (len(bodies) - 1)]
    return "\n".join(map(_float, captions, bodies))


def _float(caption: str, body: Sequence[str]) -> str:
    opening = [r"\begin{table}[htbp]", rf"\caption{{{_breakable(caption)}}}"]
    style = r"\smallskip\centering\footnotesize\setlength{\tabcolsep}{4pt}"
    return "\n".join([*opening, style, *body, r"\end{table}", ""])


def _tabular(
    heading: Sequence[Line], page: Sequence[Line], columns: Sequence[int], numeric: Sequence[bool]
) -> list[str]:
    def written(lines: Sequence[Line]) -> Iterator[str]:
        for line in lines:
            if any(cells := [_escaped(line[column]) for column in columns]):
                yield " & ".join(cells) + r" \\"

    alignment = "".join("r" if numeric[column] else "l" for column in columns)
    top = [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", *written(heading), r"\midrule"]
    return [*top, *written(page), r"\bottomrule", r"\end{tabular}"]


def _wrapped_heading(text: str, is_numeric: bool) -> list[str]:
    """Over numbers, a heading is as narrow as its words allow."""
    longest_word = max(map(len, text.split()), default=0)
    return _wrapped(text, max(longest_word, _HEADING_LETTERS) if is_numeric else _CELL_WIDTH)


def _wrapped(text: str, letters: int = _CELL_WIDTH) -> list[str]:
    lines = wrap(text, min(letters, _CELL_WIDTH), break_on_hyphens=False)
    fits = all(_width(line) <= _CELL_WIDTH for line in lines)
    return lines if fits else _wrapped(text, max(map(len, lines)) - 1)


def _lines(cells: Sequence[Sequence[str]]) -> list[Line]:
    return [*zip_longest(*cells, fillvalue="")]


def _pages(rows: Sequence[Sequence[Line]], most: int) -> Iterator[list[Line]]:
    page: list[Line] = []
    for row in rows:
        if page and len(page) + len(row) > most:
            yield page
            page = []
        page += row
    yield page


def _column_groups(widths: Sequence[float]) -> Iterator[list[int]]:
    group = [0]
    for column in range(1, len(widths)):
        if len(group) > 1 and sum(widths[at] for at in [*group, column]) > _PAGE_WIDTH:
            yield group
            group = [0]
        group.append(column)
    yield group


def _width(text: str) -> float:
    """A little over the truth, in Computer Modern."""

    def of(letter: str) -> float:
        if letter in "MW—":
            return 2.1
        if letter.isupper() or letter in "mw%&@#+=<>":
            return 1.6
        return 0.7 if letter in " .,:;()fijlt" else 1.05

    return sum(map(of, text))


def _breakable(text: str) -> str:
    """A metric's signature or a file's name can be longer than a line, with no space in it."""
    pieces = re.split(r"(\||[^\s|]{20}(?=\S))", text)  # every second one may end a line
    may_break = r"\hfil\allowbreak\hfilneg{}"
    return "".join(_escaped(piece) + may_break * (at % 2) for at, piece in enumerate(pieces))


def _escaped(text: str) -> str:
    unjoined = re.split("(?<=-)(?=-)", text)  # two hyphens would become a dash
    return "{}".join(part.translate(str.maketrans(_ESCAPES)) for part in unjoined)
