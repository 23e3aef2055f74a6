"""The pieces that a report is set in. Titles and notes are text; `parts` are markup."""

from collections.abc import Iterable
from html import escape
from importlib.resources import files

from headgen import __version__
from headgen.evaluation.export import Table
from headgen.figures.figure import Figure
from headgen.figures.svg import element
from headgen.figures.table import table_markup

# The browser itself then refuses any script and any request.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"


def page(title: str, sections: Iterable[str], font: str = "") -> str:
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="headgen {__version__}">
<title>{escape(title)} · headgen report</title>
<style>{font}{(files("headgen.report") / "report.css").read_text(encoding="utf-8")}</style>
</head>
<body>
<header><b>headgen</b> report <span>version {__version__}</span></header>
{"".join(sections)}
</body>
</html>
"""


def section(name: str, title: str, *parts: str) -> str:
    return element("section", element("h2", escape(title)) + "".join(parts), id=name) + "\n"


def note(text: str) -> str:
    return element("p", escape(text), class_="note")


def figure_block(figure: Figure, title: str = "") -> str:
    """A figure with steps is drawn at its last, and they are listed under it."""
    caption = element("b", escape(f"{title or figure.title}. ")) + escape(figure.caption)
    steps = () if callable(figure.body) else figure.body
    listed = element("ol", "".join(element("li", escape(step.label)) for step in steps))
    drawn = element("figure", element("figcaption", caption) + figure.still())
    return drawn + (listed if steps else "")


def table_block(table: Table) -> str:
    return element("h3", escape(table.title)) + table_markup(table) + note(table.note)
