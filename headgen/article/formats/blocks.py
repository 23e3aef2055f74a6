"""A page as numbered blocks of text, which an extractor can choose among and cannot edit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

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
    is_beside: bool  # a caption or standfirst, by its markup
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
    nodes = list(contents(holder))
    holder.text = None
    del holder[:]
    for is_holder, group in groupby(nodes, key=holders.__contains__):
        if is_holder:
            for inner in (node for node in group if not is_struck(node)):
                inner.tail = None
                holder.append(inner)
                _flatten(inner, holders, blocks, is_beside)
        elif text := shown(run := list(group)):
            block = _block(holder, run, text, is_beside)
            if not block.is_beside:
                _append(holder, f"⟦{len(blocks)}⟧{' '.join(text.split())}", block.is_link)
            blocks.append(block)


def _block(holder: Element, run: list[Element | str], text: str, is_beside: bool) -> Block:
    def share(elements: Iterator[Element]) -> float:
        return sum(len(shown([element])) for element in elements) / len(text)

    elements = [node for node in run if not isinstance(node, str)]
    around = [holder.tag, *(element.tag for element in holder.iterancestors())]
    linked = share(link for element in elements for link in element.iter("a"))
    is_sentence = bool(_STOP.search(text[-5:]))
    return Block(
        text,
        heading=next((tag for tag in around[:3] if tag in _HEADINGS), ""),
        is_link="a" in around or linked > (0.95 if is_sentence else 0.6),
        is_beside=is_beside or share(filter(_is_beside, elements)) > 0.6,
        is_chrome=any(tag in _CHROME for tag in around),
    )


def _is_beside(element: Element) -> bool:
    is_named = element.tag == "figcaption" or _BESIDE.search(element.get("class", ""))
    return bool(is_named) and len(" ".join(element.text_content().split())) < _LONGEST_BESIDE


def _append(holder: Element, text: str, is_link: bool) -> None:
    """Links stay links, since the extractor knows a menu by them."""
    if is_link:
        holder.append(holder.makeelement("a", href="/"))
        holder[-1].text = text
    elif len(holder):
        holder[-1].tail = text
    else:
        holder.text = text
