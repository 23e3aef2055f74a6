"""Write the exhibits: one page with all of them, and each as files of its own."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path

from headgen.core.files import replacing
from headgen.evaluation.export import FORMATS, Table
from headgen.figures.figure import Figure, Svg
from headgen.figures.svg import element, svg_file
from headgen.report.blocks import figure_block, note, page, section, table_block
from headgen.report.papers.exhibits import Exhibit

INDEX = "index.html"
AUTHORS = {"barros": "Barros et al.", "dorr": "Dorr et al."}
_TITLE = "The papers' tables and figures"


def write_folder(out: Path, papers: Mapping[str, Sequence[Exhibit]], notes: Sequence[str]) -> None:
    """`notes` say what was measured."""
    files = {INDEX: _index(papers, notes)}
    for paper, exhibits in papers.items():
        for exhibit in exhibits:
            for corpus, part in exhibit.parts.items():
                stem = _slug(paper, exhibit.name, corpus)
                files |= {f"{stem}.{suffix}": text for suffix, text in _forms(part)}
    for name, text in files.items():
        with replacing(out / name) as file:
            file.write(text)


def _forms(part: Table | Figure) -> Iterator[tuple[str, str]]:
    if isinstance(part, Figure):
        yield "svg", svg_file(Svg(part.still()))
    else:
        yield from ((suffix, write(part)) for suffix, _, write in FORMATS.values())


def _index(papers: Mapping[str, Sequence[Exhibit]], notes: Sequence[str]) -> str:
    contents = "".join(_line(paper, one) for paper, exhibits in papers.items() for one in exhibits)
    sections = [
        element("h1", _TITLE),
        *map(note, notes),
        section("contents", "What was measured", element("table", element("tbody", contents))),
    ]
    for paper, exhibits in papers.items():
        sections.append(section(paper, AUTHORS[paper], *(_shown(paper, one) for one in exhibits)))
    return page(_TITLE, sections)


def _line(paper: str, exhibit: Exhibit) -> str:
    name = f"{AUTHORS[paper]}, {exhibit.name}"
    link = element("a", name, href=f"#{_slug(paper, exhibit.name)}") if exhibit.parts else name
    status = element("b", f"{exhibit.status}. ") + escape(exhibit.remark)
    return element("tr", element("th", link) + element("td", status))


def _shown(paper: str, exhibit: Exhibit) -> str:
    blocks = (
        table_block(part)
        if isinstance(part, Table)
        else figure_block(part, f"{exhibit.name}: {part.title}")
        for part in exhibit.parts.values()
    )
    return element("div", "".join(blocks), id=_slug(paper, exhibit.name))


def _slug(*words: str) -> str:
    return "-".join(" ".join(words).lower().split())
