"""One step of the tour, and the markup of them all. `deck.js` shows one at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from html import escape

from headgen.figures.grid_table import badge
from headgen.figures.svg import element

_KEYS = "<kbd>←</kbd> <kbd>→</kbd> to move, <kbd>P</kbd> to present"


class Chapter(StrEnum):
    PROBLEM = "The problem"
    SELECTING = "What to say"
    REALIZING = "How to say it"
    FAULTS = "What goes wrong"
    SCORES = "Score and cost"
    CONCLUSION = "Conclusion"
    # The short tour's, before its conclusion
    HEADLINE = "The headline"
    MAKING = "How it was made"
    HISTORY = "Then and now"
    TRUST = "Can it be trusted?"
    COST = "Cost"


@dataclass(frozen=True)
class Equation:
    """All plain text."""

    name: str
    formula: str
    worked: str  # the formula with this article's values


@dataclass(frozen=True)
class Slide:
    """`title`, `lead` and `note` are plain text. Several `frames` of markup are an animation."""

    chapter: Chapter
    title: str
    lead: str
    frames: Sequence[str]
    method: str = ""
    note: str = ""
    equations: Sequence[Equation] = ()


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    shown: str  # the value, as it is written
    colour: str


def block(kind: str, *parts: str) -> str:
    return element("div", "".join(parts), class_=f"hg-{kind}")


def words(kind: str, text: str) -> str:
    return block(kind, escape(text))


def bars(rows: Iterable[Bar]) -> str:
    rows = list(rows)
    most, parts = max(row.value for row in rows) or 1, []
    for row in rows:
        bar = element("i", style=f"width:{85 * row.value / most:.1f}%;background:{row.colour}")
        parts += [words("name", row.label), block("measure", bar, row.shown)]
    return block("bars", *parts)


def table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], kind: str = "drafts", stressed: int = -1
) -> str:
    """The cells of `rows` are markup. `stressed` is the index of the row to look at."""
    lines = [element("tr", "".join(element("th", escape(text)) for text in headings))]
    for place, row in enumerate(rows):
        cells = "".join(element("td", cell) for cell in row)
        lines.append(element("tr", cells, class_="hg-stressed" if place == stressed else ""))
    return element("table", "".join(lines), class_=f"hg-plain hg-{kind}")


def lessons(points: Iterable[tuple[str, str]]) -> str:
    """Each point with its reason."""
    listed = (element("li", f"<b>{escape(point)}</b> {escape(why)}") for point, why in points)
    return element("ol", "".join(listed), class_="hg-lessons")


def deck_markup(slides: Sequence[Slide]) -> str:
    chapters = dict.fromkeys(slide.chapter for slide in slides)
    jumps = "".join(element("button", name, type="button", data_chapter=name) for name in chapters)
    controls = [
        element("nav", jumps, aria_label="Chapters"),
        *_buttons(unfold="Equations", present="Present", back="Back"),
        element("output", aria_label="Step"),
        *_buttons(next="Next"),
    ]
    footer = element("footer", "".join(controls))
    return "".join([*map(_slide, slides), block("keys", _KEYS), block("progress"), footer])


def _slide(slide: Slide) -> str:
    method = badge(slide.method) if slide.method else ""
    player = _buttons(earlier="Step back", play="Play", later="Step")
    parts = [
        block("chapter", element("span", slide.chapter), method),
        element("h2", escape(slide.title)),
        words("lead", slide.lead),
        block("stage", *(block("frame", frame) for frame in slide.frames)),
        block("equations", *map(_equation, slide.equations)) if slide.equations else "",
        block("foot", words("small", slide.note), *player * (len(slide.frames) > 1)),
    ]
    return element("section", "".join(parts), data_chapter=slide.chapter, hidden="")


def _equation(equation: Equation) -> str:
    name, formula, worked = map(escape, (equation.name, equation.formula, equation.worked))
    return f"<dl><dt>{name}</dt><dd>{formula}</dd><dd>{worked}</dd></dl>"


def _buttons(**labels: str) -> list[str]:
    return [element("button", label, type="button", data_act=act) for act, label in labels.items()]
