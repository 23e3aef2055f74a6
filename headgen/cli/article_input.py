"""The argument that names an article: a file, - for standard input, or a link."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import click

from headgen.article.fetching import fetch_article
from headgen.article.reading import read_article

# Stricter than for pasted text, since "news.old/story.txt" may be a mistyped path.
_LINK = re.compile(r"(?i)[a-z]{2,9}://|www\.[^/]+/")


@dataclass(frozen=True)
class ArticleInput:
    """Nothing is read or fetched before `read`, so a bad option is reported first."""

    name: str
    file: BinaryIO | None = None  # None for a link

    def read(self) -> str:
        return read_article(self.file, self.name) if self.file else fetch_article(self.name)

    def is_file(self, path: Path) -> bool:
        """Whether writing to the path would replace the article."""
        with suppress(OSError):  # there is no such file yet, or the input is not one
            if self.file:
                return os.path.samestat(os.fstat(self.file.fileno()), path.stat())
        return False


class _ArticleType(click.File):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if _LINK.match(value) and not os.path.exists(value):  # noqa: PTH110, as Path fails on a long link
            return ArticleInput(value)
        file: Any = super().convert(value, param, ctx)
        return ArticleInput("The input" if value == "-" else value, file)


ARTICLE = _ArticleType("rb")
