"""Name a page that has no story: an error page, a cookie wall, a script's shell or an index."""

import re
from collections.abc import Sequence

from headgen.article.formats.blocks import Block

ERROR = "an error page"
COOKIE_WALL = "a cookie wall"
SIGN_IN = "a sign-in page or paywall"
SHELL = "an empty shell that scripts fill in"
INDEX = "a list of several stories"
EMPTY = "empty"

_LONGEST_NOTICE = 400  # words
_FAULT = (
    r"error|oops|[45][01]\d|not found|forbidden|access denied|bad (?:gateway|request)|unavailable"
    r"|gateway time-?out|too many requests|something went wrong"
)
_AROUND = r"\W|http|sorry|page|file|article|internal|server|service|temporarily"
_ERROR_TITLE = re.compile(rf"(?i)(?:{_AROUND})*+(?:{_FAULT})(?:{_AROUND}|{_FAULT})*+")
_NOTICES = {
    COOKIE_WALL: r"cookies?|consent|your privacy|personal (?:data|information)|our partners",
    SHELL: r"javascript|(?:your|supported|modern) browser|loading",
    ERROR: r"not (?:be )?found|(?:can|could)(?:n.t|.t| ?not) (?:seem to )?(?:be found|find)|error"
    r"|(?:does ?n.t|no longer) exists?|unavailable|no longer available|went wrong|permission"
    r"|try again|(?:been|was) (?:re)?moved|robot|are (?:a )?human",
    SIGN_IN: r"(?:sign|log) ?in|subscri\w+",
}
_TO_THE_READER = re.compile(
    r"(?i)\b(?:we|our|you|your|please|sorry|(?:this|that|the requested) (?:web)?(?:page|site|url"
    r"|app|resource)|the (?:page|server)|this (?:article|content))\b"
    r"|^(?:cookies|javascript|loading|subscribe|sign in|log in|accept|manage|click|try|go|return)\b"
)
_REPORTED = re.compile(r"\b(?:said|says|told|according to)\b")
_RIGHTS = re.compile(r"(?i)©|^copyright\b|all rights reserved")


def is_error(titles: Sequence[str], story: Sequence[Block]) -> bool:
    """Whether it is short, and a title says nothing but that something failed."""
    return any(map(_ERROR_TITLE.fullmatch, titles)) and _may_be_notice(story)


def kind_of_page(story: Sequence[Block], page: Sequence[Block], scripts: bool) -> str:
    """What the page is instead of a story, or ""."""
    prose = [b.text for b in story if b.is_prose and not _RIGHTS.search(b.text)]
    if _is_index(page):
        return INDEX
    addressed = sum(bool(_TO_THE_READER.search(text)) for text in prose)
    if not _may_be_notice(story) or addressed < 0.7 * len(prose):
        return ""
    # A letter or a column addresses its reader too, but on other subjects.
    notices = prose or [block.text for block in page if block.is_prose]
    counts = {
        kind: sum(bool(re.search(rf"(?i)\b(?:{subject})\b", text)) for text in notices)
        for kind, subject in _NOTICES.items()
    }
    if 2 * sum(counts.values()) >= max(1, len(notices)):
        return max(counts, key=counts.__getitem__)
    if prose:
        return ""
    story_links = sum(b.is_link and not b.is_chrome and b.text.count(" ") >= 4 for b in page)
    if story_links >= 5:
        return INDEX
    return SHELL if scripts else EMPTY


def _may_be_notice(story: Sequence[Block]) -> bool:
    text = " ".join(block.text for block in story if block.is_prose)
    return text.count(" ") < _LONGEST_NOTICE and not _REPORTED.search(text)


def _is_index(page: Sequence[Block]) -> bool:
    """Each paragraph is the teaser of a linked heading, so that none is the page's own."""
    teasers = [0]  # paragraphs before the first linked heading, then under each
    for block in page:
        if block.is_chrome or block.is_beside or _RIGHTS.search(block.text):
            continue
        if block.heading and block.is_link:
            teasers.append(0)
        elif block.heading == "h1" and len(teasers) > 1:  # teasers may come above a story
            teasers = [0]
        elif block.is_prose:
            teasers[-1] += 1
    return teasers[0] == 0 and len(teasers) > 3 and max(teasers) <= 2
