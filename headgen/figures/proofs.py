"""A corpus's headlines as an HTML table: a row an article."""

from collections.abc import Mapping, Sequence
from html import escape

from headgen.evaluation.output import Output
from headgen.evaluation.proofs import OPENING, REFERENCE, Line, verdict_of
from headgen.figures.svg import element, shortened

_LONGEST = 500  # another system's headline, a reference or an id may be of any length
_REFERENCES = 4


def proofs_table(lines: Sequence[Line], names: Sequence[str], labels: Mapping[str, str]) -> str:
    """The first of `names` leads. A column that would be empty is left out."""
    lead, *others = names

    def row(line: Line) -> dict[str, str]:
        output = line.outputs[lead]
        return {
            "Headline": element("p", _text(output.headline), class_="hg-proof")
            + element("small", _text(f"id {line.id}", 60)),
            "Verdict": _label(output) + element("small", _text(verdict_of(output)[1])),
            OPENING: _text(line.opening),
            REFERENCE: "".join(element("p", _text(r)) for r in line.references[:_REFERENCES]),
            **{f"Beside it: {labels[name]}": _other(line.outputs[name]) for name in others},
        }

    rows = list(map(row, lines))
    columns = [column for column in rows[0] if any(cells[column] for cells in rows)]
    head = "".join(element("th", escape(column), scope="col") for column in columns)
    body = (
        element("tr", "".join(element("td", cells[c], data_column=c) for c in columns))
        for cells in rows
    )
    table = element("thead", element("tr", head)) + element("tbody", "".join(body))
    return element("table", table, class_="hg-proofs")


def _other(output: Output) -> str:
    told = element("small", _label(output), title=shortened(verdict_of(output)[1], _LONGEST))
    return _text(output.headline) + told


def _label(output: Output) -> str:
    kind = output.check.label.lower() if output.check else "none"
    return element("b", verdict_of(output)[0], class_=f"hg-verdict-{kind}")


def _text(text: str, length: int = _LONGEST) -> str:
    return escape(shortened(text, length))
