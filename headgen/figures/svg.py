"""Write SVG and XHTML elements, with every text and attribute escaped."""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from headgen.figures.figure import Html, Svg
from headgen.figures.theme import FONT, INK

# A method's main figure keeps to this size, and no text is smaller than its type. It can then be
# shown at 18 px on a slide of 1280 x 720, and at 12 px under the headline on such a screen.
WIDTH, HEIGHT = 680, 320
TYPE_SIZE, LINE = 16, 21
QUIET = 0.78  # the opacity of text that matters less
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Block(NamedTuple):
    """A part of a figure, drawn with its top at 0."""

    markup: str
    height: float


def element(name: str, markup: str = "", /, **attributes: object) -> str:
    """`markup` goes in as it is. An attribute `stroke_width` is written `stroke-width`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(_short(value))}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{markup}</{name}>"


def text(x: float, y: float, content: str, anchor: str = "start", **style: object) -> str:
    """A label whose middle is at height `y`."""
    return element("text", escape(content), x=x, y=y, dy="0.35em", text_anchor=anchor, **style)


def span(content: str, name: str = "tspan", **style: object) -> str:
    """Part of a label, or with `name="title"` a tooltip."""
    return element(name, escape(content), **style)


def line(x1: float, y1: float, x2: float, y2: float, stroke: str = INK, **style: object) -> str:
    return element("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, **style)


def box(x: float, y: float, width: float, height: float, fill: str, tip: str = "") -> str:
    title = element("title", escape(tip)) if tip else ""
    return element("rect", title, x=x, y=y, width=width, height=height, rx=2, fill=fill)


def drawing(parts: Iterable[str], height: float, width: float = WIDTH) -> Svg:
    return Svg(
        element(
            "svg",
            "".join(parts),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width:.0f} {height:.0f}",
            font_family=FONT,
            font_size=TYPE_SIZE,
            fill=INK,
            # The size in ems, by which a page keeps the type readable.
            style=f"--across:{width / TYPE_SIZE:.1f};--down:{height / TYPE_SIZE:.1f}",
        )
    )


def lowered(markup: str, by: float) -> str:
    return element("g", markup, transform=f"translate(0 {by:g})")


def joined(blocks: Iterable[Block]) -> Block:
    """One under another."""
    parts, top = [], 0.0
    for block in blocks:
        parts.append(lowered(block.markup, top))
        top += block.height
    return Block("".join(parts), top)


def stacked(blocks: Iterable[Block]) -> Svg:
    whole = joined(blocks)
    return drawing([whole.markup], whole.height)


def that_fit(blocks: Iterable[Block], room: float = HEIGHT) -> list[Block]:
    """The first, and as many more as there is room for."""
    kept: list[Block] = []
    for block in blocks:
        room -= block.height
        if kept and room < 0:
            break
        kept.append(block)
    return kept


def svg_file(body: Svg | Html) -> str:
    """The body as a file of its own. HTML gets room for its text, which the viewer wraps."""
    if isinstance(body, Svg):
        return _NOT_XML.sub("\ufffd", body.markup)
    visible = sum(len(part.partition(">")[2]) for part in body.markup.split("<"))
    height = 30 * (visible / 60 + 2 * body.markup.count("</p>") + 2)
    page = element("div", body.markup, xmlns="http://www.w3.org/1999/xhtml")
    return svg_file(drawing([element("foreignObject", page, width=WIDTH, height=height)], height))


def shortened(label: str, length: int) -> str:
    return label if len(label) <= length else label[: length - 1].rstrip() + "…"


def _short(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)
