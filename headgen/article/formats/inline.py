"""Inline HTML as a browser shows it, less footnote marks and struck text."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from headgen.article.formats.superscripts import levelled

Element = Any  # of lxml.html

BLOCKS = frozenset(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset"
    " figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav"
    " ol p pre section summary table tbody td tfoot th thead tr ul".split()
)
_INLINE = (
    "a abbr b bdi big br cite code del em font i img ins mark nobr q s small span strike strong sub"
    " sup time tt u wbr".split()
)
_TAG = re.compile(
    rf"(?i)<(/?)({'|'.join([*_INLINE, *sorted(BLOCKS)])})(\s+[\w:-]+=[^<>]{{0,2000}}|\s?/)?\s?>"
)
_STRUCK = ("s", "del", "strike")
_LINE_THROUGH = re.compile(r"(?i)text-decoration[\w-]*:[^;]*line-through")
_HIDING_STYLE = re.compile(r"(?i)display:\s*none|visibility:\s*hidden|clip:\s*rect\(\s*[01]")
# For screen readers only, or shown only under the pointer.
_HIDING_CLASS = re.compile(
    r"(?i)(?<!not-)sr-only|visually-?hidden|screen-reader-(?:text|only)|rollover-(?:people-)?block"
    r"|tooltip-?text|hovercard-(?:content|body)"
)
_NOTE_ATTRIBUTE = re.compile(r"(?i)footnote|noteref|\breference\b")
_NOTE_MARK = re.compile(r"\s*[\[(]?(?:\d{1,3}|[a-z]|[*†‡]+)[\])]?\s*")
_SPACES = re.compile(r"[\s\x00-\x1f\ufffe\uffff]+")


def parse(html: str) -> Element:
    from lxml.html import HTMLParser, document_fromstring

    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    return document_fromstring(b"<html>" + html.encode(errors="replace"), parser)


def shown(nodes: Iterable[Element | str]) -> str:
    """The text of neighbouring strings and elements. Only <br> breaks a line."""
    runs: list[tuple[str, bool]] = []
    for node in nodes:
        runs += _runs(node, raised=False)
    return "\n".join(" ".join(line.split()) for line in levelled(runs).split("\n")).strip()


def contents(element: Element) -> Iterator[Element | str]:
    yield element.text or ""
    for child in element:
        yield child
        yield child.tail or ""


def is_struck(element: Element) -> bool:
    return element.tag in _STRUCK or bool(_LINE_THROUGH.search(element.get("style", "")))


def is_hidden(element: Element) -> bool:
    return bool(
        element.get("hidden") is not None
        or _HIDING_STYLE.search(element.get("style", ""))
        or _HIDING_CLASS.search(element.get("class", ""))
    )


def without_tags(text: str) -> str:
    """Plain text less its stray tags. One that is only mentioned, as in "a <b> tag", stays."""
    tags = list(_TAG.finditer(text))
    marking = {"br", "p", "wbr", *(tag[2].lower() for tag in tags if tag[1])}
    html, position = [], 0
    for tag in tags:
        if tag[3] or tag[2].lower() in marking:
            html.append(_escaped(text[position : tag.start()]))
            html.append("<br><br>" if tag[2].lower() in BLOCKS else tag[0])
            position = tag.end()
    if not html:
        return text
    return shown([parse(f"<body>{''.join(html)}{_escaped(text[position:])}")])


def _escaped(text: str) -> str:
    return re.sub(r"\r\n?|\n", "<br>", escape(text))


def _runs(node: Element | str, raised: bool) -> Iterator[tuple[str, bool]]:
    if isinstance(node, str):
        yield _SPACES.sub(" ", node), raised
    elif node.tag == "br":
        yield "\n", False
    elif not (is_struck(node) or is_hidden(node) or _is_note(node, raised)):
        raised = raised or _is_raised(node)
        quote = '"' if node.tag == "q" else ""
        yield quote, raised
        for inner in contents(node):
            yield from _runs(inner, raised)
        yield quote, raised


def _is_raised(element: Element) -> bool:
    style = element.get("style", "").replace(" ", "")
    return element.tag == "sup" or "vertical-align:super" in style


def _is_note(element: Element, raised: bool) -> bool:
    """A mark that is named as a footnote's, or is a link and raised or bracketed."""
    is_named = _NOTE_ATTRIBUTE.search(f"{element.get('class')} {element.get('role')}")
    if not (is_named or element.tag == "a") or not _NOTE_MARK.fullmatch(element.text_content()):
        return False
    raised_texts = (part.text_content().strip() for part in element.iter() if _is_raised(part))
    is_raised = raised or element.text_content().strip() in raised_texts  # all of it, not a part
    return bool(is_named or is_raised or "[" in element.text_content())
