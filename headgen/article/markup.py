"""The text of Markdown and of saved web pages. Nothing is fetched."""

import re
import warnings
from dataclasses import dataclass
from html import unescape
from typing import Any

from headgen.errors import HeadgenError

_HTML_START = re.compile(
    r"(?i)\W{0,200}?<(?:!doctype html|!--|\?xml|(?:html|head|body|meta|title|article|main|section"
    r"|div|header|p|h[1-3])[\s>])"
)
_HTML_BREAK = re.compile(r"(?i)</p>|<br ?/?>|</a>")
_MARKDOWN = re.compile(
    r"(?m)^(?:#{1,6} +\S|(?:===+|---+)\r?$|> \S)|\]\((?:https?:|[./#])[^\s()]{0,500}[ )]"
    r"|(?<![\w*])(\*\*|__)[^\W_][^*_\n]{0,200}(?<=\S)\1(?![\w*])"  # single stars are no proof
)
_FRONT_MATTER = re.compile(r"\ufeff?---\r?\n((?:[\w -]+:.*\n|[ -] .*\n){1,60})---\r?\n")
_ENTITY = re.compile(r"&(?:amp|quot|apos|nbsp|[lr][sd]quo|[mn]dash|#\d{2,5}|#x[\da-fA-F]{2,4});")
_MOST_ELEMENTS = 30_000
_BLOCKS = "p div li h1 h2 h3 h4 h5 h6 br tr blockquote figcaption section article header".split()
_UNSEEN = "//script|//style|//noscript|//template|//svg|//head"
# Short elements that these classes hide until the pointer comes, or set above or beside the story.
_BESIDE = "//figcaption|//*[@class][{}][string-length(normalize-space()) < 500]".format(
    " or ".join(
        f"contains(@class, '{name}')"
        for name in "rollover-block tooltip-text tooltiptext hovercard sr-only visually-hidden"
        " standfirst subhead subtitle dek caption".split()
    )
)


@dataclass(frozen=True)
class Unmarked:
    """The `story`, the `headline` that the markup names, and a page's lines around the story."""

    story: str
    headline: str = ""
    above: tuple[str, ...] = ()
    below: tuple[str, ...] = ()


def is_html(text: str) -> bool:
    return bool(_HTML_START.match(text)) or len(_HTML_BREAK.findall(text, 0, 5000)) >= 2


def unmark(text: str) -> Unmarked:
    if is_html(text):
        return _from_html(text)
    has_marks = any(mark in text for mark in ("# ", "**", "__", "](", "> ", "---", "==="))
    if has_marks and _MARKDOWN.search(text):
        return _from_markdown(text)
    return Unmarked(_ENTITY.sub(lambda entity: unescape(entity[0]), text))


def _from_markdown(text: str) -> Unmarked:
    from markdown_it import MarkdownIt

    headline = ""
    if front := _FRONT_MATTER.match(text):
        title = re.search(r"(?m)^title:(.*)", front[1])
        headline, text = title[1].strip(" \r\"'") if title else "", text[front.end() :]
    # Tags stay text, an indented paragraph is no code, and backticks may be quotes.
    parser = MarkdownIt("commonmark", {"html": False}).disable(["code", "backticks"])
    tokens, paragraphs = parser.parse(text.lstrip("\ufeff")), list[str]()
    for index, token in enumerate(tokens):
        parts = (part for part in token.children or () if part.type != "image")
        line = "".join("\n" if part.type.endswith("break") else part.content for part in parts)
        tag = tokens[index - 1].tag
        is_title = tag == "h1" or (tag in ("h2", "h3") and not paragraphs)
        if line and is_title and not headline and not any(len(p) > 100 for p in paragraphs):
            headline = line
        elif line.strip():
            paragraphs.append("• " * (tokens[index - 2].tag == "li") + line)
    return Unmarked("\n\n".join(paragraphs), headline)


def _from_html(html: str) -> Unmarked:
    warnings.filterwarnings("ignore", "SOCKS support")  # of trafilatura's unused downloader
    from lxml.html import HTMLParser, document_fromstring
    from trafilatura import extract

    if html.count("<") > 2 * _MOST_ELEMENTS:
        raise HeadgenError(
            f"The page has more than {_MOST_ELEMENTS:,} elements. Paste the story's text instead."
        )
    parser = HTMLParser(encoding="utf-8", remove_comments=True)
    page = document_fromstring(b"<html>" + html.encode(errors="replace"), parser)
    headline = _headline(page)
    _drop(page, _UNSEEN)
    for element in page.iter():  # a line break in the source is a space on the page
        element.text, element.tail = (_spaced(text) for text in (element.text, element.tail))
    for element in page.iter(*_BLOCKS):
        element.text, element.tail = "\n" + element.text, "\n" + element.tail
    lines = _lines(page.text_content())
    _drop(page, _BESIDE)
    story = _lines(page.text_content())
    if re.search(r"(?i)<(?:html|body|head)\b", html):  # a fragment is the story already
        found = extract(page, fast=True, favor_precision=True, include_comments=False)
        story = _lines(found or "") or story
    if not story:
        raise HeadgenError("The page holds no story. Open it in a browser and paste its text.")
    told = {*story, headline}
    opening = set(story[:3]) - {headline}
    first = next((index for index, line in enumerate(lines) if line in opening), 0)
    above, below = ([x for x in part if x not in told] for part in (lines[:first], lines[first:]))
    return Unmarked("\n\n".join(story), headline, tuple(above), tuple(below))


def _headline(page: Any) -> str:
    """The top heading that is most like the page's title, since another may name the site."""
    titles = page.xpath("//meta[@property='og:title']/@content") or page.xpath("//title/text()")
    title = " ".join(re.split(r" [|–-] ", titles[0])[0].split()) if titles else ""
    headings = (" ".join(heading.text_content().split()) for heading in page.iter("h1"))
    words = set(title.lower().split())
    return max(
        (heading for heading in headings if heading.count(" ") >= 2 or not title),
        key=lambda heading: len(words.intersection(heading.lower().split())),
        default=title,
    )


def _drop(page: Any, path: str) -> None:
    for element in page.xpath(path):
        if element.getparent() is not None:
            element.drop_tree()


def _spaced(text: str | None) -> str:
    return re.sub(r"[\s\x00-\x1f\ufffe\uffff]+", " ", text or "")


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]
