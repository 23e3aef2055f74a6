"""Tell the format of a text, and hand it to its reader. Nothing is fetched."""

import re
from html import unescape

from headgen.article.formats import feed, mail, markdown, subtitles, web_page
from headgen.article.formats.inline import without_tags
from headgen.article.formats.unmarked import Unmarked
from headgen.core.errors import HeadgenError

_HTML_START = re.compile(
    r"(?i)\W{0,200}?<(?:!doctype html|!--|\?xml|(?:html|head|body|meta|title|article|main|section"
    r"|div|header|p|h[1-3]|rss|feed)[\s>])"
)
_HTML_BLOCK = re.compile(r"(?i)</(?:p|div|td)>")
_ENTITY = re.compile(r"&(?:amp|quot|apos|nbsp|[lr][sd]quo|[mn]dash|#\d{2,5}|#x[\da-fA-F]{2,4});")
_LINK = re.compile(
    r"""(?i)[\s\ufeff<"']*+((?:[a-z]{2,9}://|www\.|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,9}/)"""
    r"""[^\s<>"]*+)[\s>"]*"""
)


def is_html(text: str) -> bool:
    return bool(_HTML_START.match(text)) or len(_HTML_BLOCK.findall(text, 0, 5000)) >= 2


def link_in(text: str) -> str:
    """The link that is the whole of the text, or ""."""
    link = _LINK.fullmatch(text)
    return link[1] if link else ""


def unmark(text: str) -> Unmarked:
    if link_in(text):
        raise HeadgenError(
            "The article is only a link, and nothing is fetched here. Give the story's text, or "
            "fetch it with `headgen generate LINK` or `headgen.article.fetching.fetch_article`."
        )
    if mail.is_mail(text):
        text = mail.read(text).body
    if feed.is_feed(text):
        return feed.read(text)
    if subtitles.is_subtitles(text):
        return Unmarked(subtitles.read(text))
    if is_html(text):
        return web_page.read(text)
    if markdown.is_markdown(text):
        return markdown.read(text)
    return Unmarked(without_tags(_ENTITY.sub(lambda entity: unescape(entity[0]), text)))
