"""RSS and Atom. A feed of one story is read, and one of several is refused."""

import re
from html import unescape

from headgen.article.formats.inline import without_tags
from headgen.article.formats.unmarked import Unmarked
from headgen.core.errors import HeadgenError

_START = re.compile(r"[\s\ufeff]*(?:<[?!][^<>]*>\s*){0,9}<(?:rss|feed|rdf:RDF)[\s>]")


def is_feed(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> Unmarked:
    from lxml.etree import XMLParser, fromstring

    parser = XMLParser(encoding="utf-8", recover=True, resolve_entities=False)
    feed = fromstring(text.lstrip("\ufeff \r\n").encode(errors="replace"), parser)
    items = [] if feed is None else list(feed.iter("{*}item", "{*}entry"))
    if len(items) != 1:
        raise HeadgenError(
            f"This is a feed of {len(items):,} stories. Give the link or the text of one story."
        )

    def longest(*names: str) -> str:
        texts = (
            "".join(field.itertext()) for field in items[0].iter(*(f"{{*}}{n}" for n in names))
        )
        return unescape(without_tags(max(texts, key=len, default="")))

    return Unmarked(longest("encoded", "content", "description", "summary"), longest("title"))
