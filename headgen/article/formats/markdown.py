"""Markdown, less its pictures, footnote marks and struck text."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from headgen.article.formats.inline import without_tags
from headgen.article.formats.unmarked import Unmarked

if TYPE_CHECKING:
    from markdown_it.token import Token

_MARKS = ("# ", "**", "__", "~~", "](", "> ", "---", "===")
_MARKDOWN = re.compile(
    r"(?m)^(?:#{1,6} +\S|(?:===+|---+)\r?$|> \S)|\]\((?:https?:|[./#])[^\s()]{0,500}[ )]"
    r"|(?<![\w*])(\*\*|__)[^\W_][^*_\n]{0,200}(?<=\S)\1(?![\w*])"  # single stars are no proof
    r"|~~[^\s~][^~]{0,500}(?<=\S)~~"
)
_FRONT_MATTER = re.compile(r"\ufeff?---\r?\n((?:[\w -]+:.*\n|[ -] .*\n){1,60})---\r?\n")
_FOOTNOTE = re.compile(r"(?m)^\[\^\w+\]:.*|\[\^\w+\]")
_SPECIAL = re.compile(r"(?m)[\\*_~\[#]|^[>+=-]")


def is_markdown(text: str) -> bool:
    return any(mark in text for mark in _MARKS) and bool(_MARKDOWN.search(text))


def titled(headline: str, story: str) -> str:
    """Markdown that reads back as this headline and this story."""
    return "# " + _SPECIAL.sub(r"\\\g<0>", f"{' '.join(headline.split())}\n\n{story}")


def read(text: str) -> Unmarked:
    from markdown_it import MarkdownIt

    headline = ""
    if front := _FRONT_MATTER.match(text):
        title = re.search(r"(?m)^title:(.*)", front[1])
        headline, text = title[1].strip(" \r\"'") if title else "", text[front.end() :]
    # `without_tags` reads tags, an indented paragraph is no code, and backticks may be quotes.
    parser = MarkdownIt("commonmark", {"html": False}).disable(["code", "backticks"])
    tokens = parser.enable("strikethrough").parse(_FOOTNOTE.sub("", text.lstrip("\ufeff")))
    paragraphs: list[str] = []
    for index, token in enumerate(tokens):
        line = without_tags("".join(_shown(token.children or ())))
        tag = tokens[index - 1].tag
        is_title = tag == "h1" or (tag in ("h2", "h3") and not paragraphs)
        if line and is_title and not headline and not any(len(p) > 100 for p in paragraphs):
            headline = line
        elif line.strip():
            is_list_item = tokens[index - 2].tag == "li"
            paragraphs.append(f"• {line}" if is_list_item else line)
    return Unmarked("\n\n".join(paragraphs), headline)


def _shown(parts: Sequence["Token"]) -> Iterator[str]:
    struck = 0
    for part in parts:
        struck += part.nesting * (part.tag == "s")
        if not struck and part.type != "image":
            yield "\n" if part.type.endswith("break") else part.content
