"""The story of a web page. trafilatura chooses its blocks, and their text is the page's own."""

import json
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from html import unescape
from typing import Any

from headgen.article.formats import no_story
from headgen.article.formats.blocks import Block, flatten, numbers_in
from headgen.article.formats.inline import Element, parse, shown, without_tags
from headgen.article.formats.unmarked import Unmarked
from headgen.core.errors import HeadgenError

_MOST_ELEMENTS = 30_000
_TITLE_PARTS = re.compile(r" [|–-] ")
_UNSEEN = "script style noscript template svg head title iframe video audio select textarea rp rt"


def read(html: str) -> Unmarked:
    if html.count("<") > 2 * _MOST_ELEMENTS:
        raise HeadgenError(
            f"The page has more than {_MOST_ELEMENTS:,} elements. Paste the story's text instead."
        )
    page = parse(html)
    headline, carried = _headline(page), _article_body(page)
    titles = [headline, *_TITLE_PARTS.split(page.findtext(".//title") or "")]
    has_scripts = page.find(".//script") is not None
    for element in list(page.iter(*_UNSEEN.split())):
        element.drop_tree()
    blocks = flatten(page)
    chosen = [number for number, block in enumerate(blocks) if not block.is_beside]
    kind = ""
    if not chosen:
        kind = no_story.SHELL if has_scripts else no_story.EMPTY
    if re.search(r"(?i)<(?:!doctype|html|body|head)\b", html):  # a fragment is the story already
        chosen = _extracted(page, blocks) or [n for n in chosen if not blocks[n].is_chrome]
        kind = no_story.kind_of_page([blocks[n] for n in chosen], blocks, has_scripts)
    if no_story.is_error(titles, [blocks[number] for number in chosen]):
        kind = no_story.ERROR
    story = [blocks[number].text for number in chosen]
    if carried and (kind or len(carried) > 3 * sum(map(len, story))):  # or only its opening shows
        return Unmarked(carried, headline)
    if kind:
        advice = "Open one" if kind == no_story.INDEX else "Open the story"
        raise HeadgenError(
            f"The page holds no story: it is {kind}. {advice} in a browser and paste its text."
        )
    told = {*story, headline}
    first = next((number for number in chosen if blocks[number].text != headline), 0)
    above, below = (
        tuple(block.text for block in part if block.text not in told)
        for part in (blocks[:first], blocks[first:])
    )
    return Unmarked("\n\n".join(story), headline, above, below)


def _extracted(page: Element, blocks: Sequence[Block]) -> list[int]:
    warnings.filterwarnings("ignore", "SOCKS support")  # of trafilatura's unused downloader
    from trafilatura import extract

    found = numbers_in(extract(page, fast=True, favor_precision=True, include_comments=False) or "")
    kept = [number for number in range(len(blocks)) if number in found]
    lead = next((number for number in kept if blocks[number].is_prose), None)
    if lead is None:
        return []
    # In a page laid out as a table, the menu is a cell beside the story.
    return [n for n in kept if n >= lead or not blocks[n].is_link or blocks[n].text.count(" ") > 6]


def _headline(page: Element) -> str:
    """The top heading that is most like the page's title, since another may name the site."""
    titles = page.xpath("//meta[@property='og:title']/@content") or page.xpath("//title/text()")
    title = " ".join(_TITLE_PARTS.split(titles[0])[0].split()) if titles else ""
    headings = (" ".join(shown([heading]).split()) for heading in page.iter("h1"))
    words = set(title.lower().split())
    return max(
        (heading for heading in headings if heading.count(" ") >= 2 or not title),
        key=lambda heading: len(words.intersection(heading.lower().split())),
        default=title,
    )


def _article_body(page: Element) -> str:
    """The story that the page carries for search engines, if it carries just one."""
    bodies = set(map(str, page.xpath("//meta[@itemprop='articleBody']/@content")))

    def note(thing: dict[str, Any]) -> None:
        if isinstance(body := thing.get("articleBody"), str) and body.strip():
            bodies.add(body)

    for script in page.xpath("//script[@type='application/ld+json']"):
        with suppress(ValueError, RecursionError):
            json.loads(script.text or "", object_hook=note, strict=False)
    return without_tags(unescape(bodies.pop())) if len(bodies) == 1 else ""
