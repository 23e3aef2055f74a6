"""Write SVG and XHTML elements, with every text and attribute escaped."""

import re
from collections.abc import Iterable
from html import escape

from headgen.figures.figure import Html, Svg
from headgen.figures.theme import FONT, INK

WIDTH = 680  # of the figure panel on a 1440 x 900 screen, where about 400 of height is in view
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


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
            font_size=15,
            fill=INK,
        )
    )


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
