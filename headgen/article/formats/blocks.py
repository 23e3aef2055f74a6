"""A page as numbered blocks of text, which an extractor can choose among and cannot edit."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import filterfalse, groupby

from headgen.article.formats.inline import BLOCKS, Element, contents, is_hidden, is_struck, shown

_NUMBER = re.compile(r"⟦(\d+)⟧")
_STOP = re.compile(r"""[.!?।॥]["'”’)\]]*$""")
_INLINE_STYLE = re.compile(r"display:\s*inline\s*(?:;|$)")
_BESIDE = re.compile("standfirst|subhead|subtitle|dek|caption")
_LONGEST_BESIDE = 500  # characters; a whole story may have the class "has-caption"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CHROME = ("nav", "footer", "aside", "dialog")


@dataclass(frozen=True)
class Block:
    text: str
    heading: str  # such as "h2", or ""
    is_link: bool
    is_beside: bool  # a caption, a standfirst or a hidden label, by its markup
    is_chrome: bool  # in a menu, footer or sidebar

    @property
    def is_prose(self) -> bool:
        spaces = self.text.count(" ")
        is_long = spaces >= 7 or (spaces > 0 and _STOP.search(self.text[-5:]))
        return bool(is_long) and not (self.heading or self.is_link)


def flatten(page: Element) -> list[Block]:
    """Replace each stretch of inline content by its number and its plain text."""
    holders: set[Element] = set()  # blocks, and inline elements around blocks
    for element in page.iter(*BLOCKS):
        is_popup = element.getparent() is not None and element.getparent().tag not in BLOCKS
        if (is_popup and is_hidden(element)) or _INLINE_STYLE.search(element.get("style", "")):
            continue
        while element is not None and element not in holders:
            holders.add(element)
            element = element.getparent()
    blocks: list[Block] = []
    _flatten(page, holders, blocks, is_beside=False)
    return blocks


def numbers_in(extracted: str) -> set[int]:
    return set(map(int, _NUMBER.findall(extracted)))


def _flatten(holder: Element, holders: set[Element], blocks: list[Block], is_beside: bool) -> None:
    is_beside = is_beside or _is_beside(holder)
    nodes = list(_lines(holder) if holder.tag == "pre" else contents(holder))
    holder.text = None
    del holder[:]
    for is_holder, group in groupby(nodes, key=holders.__contains__):
        if is_holder:
            inners: list[Element] = list(group)
            for inner in filterfalse(is_struck, inners):
                inner.tail = None
                holder.append(inner)
                _flatten(inner, holders, blocks, is_beside)
        elif text := shown(run := list(group)):
            block = _block(holder, run, text, is_beside)
            if not block.is_beside:
                _append(holder, f"⟦{len(blocks)}⟧{' '.join(text.split())}", block.is_link)
            blocks.append(block)


def _lines(pre: Element) -> Iterator[Element | str]:
    for node in contents(pre):
        first, *rest = node.split("\n") if isinstance(node, str) else [node]
        yield first
        for line in rest:
            yield from (pre.makeelement("br"), line)


def _block(holder: Element, run: list[Element | str], text: str, is_beside: bool) -> Block:
    def share(elements: Iterator[Element]) -> float:
        return sum(len(shown([element])) for element in elements) / len(text)

    elements = [node for node in run if not isinstance(node, str)]
    around = [holder, *holder.iterancestors()]
    linked = share(_links(elements))
    is_sentence = _STOP.search(text[-5:]) and (holder.tag == "p" or linked < 0.95)
    return Block(
        text,
        heading=next((outer.tag for outer in around[:3] if outer.tag in _HEADINGS), ""),
        is_link=any(map(_is_link, around)) or (linked > 0.6 and not is_sentence),
        is_beside=is_beside or share(filter(_is_beside, elements)) > 0.6,
        is_chrome=any(outer.tag in _CHROME for outer in around),
    )


def _is_link(element: Element) -> bool:
    return element.tag == "a" and element.get("name") is None


def _links(elements: Iterable[Element]) -> Iterator[Element]:
    """Not those of a card that pops up over a name."""
    for element in elements:
        if _is_link(element):
            yield element
        elif not (is_hidden(element) or is_struck(element)):
            yield from _links(element)


def _is_beside(element: Element) -> bool:
    is_named = element.tag == "figcaption" or _BESIDE.search(element.get("class", ""))
    if not (is_named or is_hidden(element)):
        return False
    return len(" ".join(element.text_content().split())) < _LONGEST_BESIDE


def _append(holder: Element, text: str, is_link: bool) -> None:
    """Links stay links, since the extractor knows a menu by them."""
    if is_link:
        holder.append(holder.makeelement("a", href="/"))
        holder[-1].text = text
    elif len(holder):
        holder[-1].tail = text
    else:
        holder.text = text
