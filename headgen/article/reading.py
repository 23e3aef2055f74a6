"""Bytes to text."""

from typing import BinaryIO

from headgen.article.cleaning import MAX_ARTICLE_CHARS
from headgen.errors import HeadgenError

MAX_ARTICLE_BYTES = 4 * MAX_ARTICLE_CHARS  # no encoding needs more for an article within the limit


def read_article(file: BinaryIO, name: str) -> str:
    """The text of an open file, of which no more than the limit is read."""
    data = file.read(MAX_ARTICLE_BYTES + 1)
    if len(data) > MAX_ARTICLE_BYTES:
        raise HeadgenError(
            f"{name} is too large: an article may have {MAX_ARTICLE_CHARS:,} characters. "
            "Give one story at a time."
        )
    return decode(data, name)[0]


def decode(data: bytes, name: str) -> tuple[str, str]:
    """The text and its encoding, which is UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "cp1252"]
    match = from_bytes(data, cp_isolation=encodings, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise HeadgenError(f"{name} is not plain text. Save it as plain text in UTF-8.")
    return str(match), match.encoding
