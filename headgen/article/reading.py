"""Bytes to text."""

from typing import BinaryIO

from headgen.article.cleaning import MAX_ARTICLE_CHARS, MAX_PAGE_CHARS
from headgen.article.markup import is_html
from headgen.errors import HeadgenError

MAX_ARTICLE_BYTES = 4 * MAX_ARTICLE_CHARS  # no encoding needs more for an article within the limit
MAX_PAGE_BYTES = MAX_PAGE_CHARS

_DOCUMENTS = {"pdf": "a PDF", "rtf": "an RTF document", "odt": "an OpenDocument file"}
_DOCUMENTS |= dict.fromkeys(("doc", "docx"), "a Word document")
_DOCUMENTS |= dict.fromkeys(("xls", "xlsx", "ods"), "a spreadsheet")
_MEDIA = {"image": "an image", "audio": "a sound recording", "video": "a video"}


def read_article(file: BinaryIO, name: str) -> str:
    """The text, Markdown or HTML of an open file, of which no more than the limit is read."""
    data = file.read(MAX_ARTICLE_BYTES + 1)
    if kind := _other_format(data):
        raise HeadgenError(
            f"{name} is {kind}, and headgen reads text, Markdown and HTML. "
            "Copy the story's text out of it."
        )
    if len(data) > MAX_ARTICLE_BYTES:
        if not is_html(data[:5000].decode("ascii", "ignore").replace("\0", "")):
            raise HeadgenError(
                f"{name} is too large: an article may have {MAX_ARTICLE_CHARS:,} characters. "
                "Give one story at a time."
            )
        data += file.read(MAX_PAGE_BYTES + 1 - len(data))
    if len(data) > MAX_PAGE_BYTES:
        raise HeadgenError(
            f"{name} is too large: a saved page may have {MAX_PAGE_BYTES // 10**6} MB. "
            "Paste the story's text instead."
        )
    return decode(data, name)[0]


def _other_format(data: bytes) -> str:
    from filetype import guess

    if b"multipart/related" in data[:1000] and b"MIME-Version:" in data[:1000]:
        return "a web archive (MHTML)"
    found = guess(data) if data else None
    if found and found.extension in _DOCUMENTS:
        return _DOCUMENTS[found.extension]
    if not found or b"\0" not in data:  # a story on BMW opens as a bitmap does
        return ""
    return _MEDIA.get(found.mime.partition("/")[0], f"a binary file ({found.extension})")


def decode(data: bytes, name: str) -> tuple[str, str]:
    """The text and its encoding, which is UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "cp1252"]
    match = from_bytes(data, cp_isolation=encodings, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise HeadgenError(f"{name} is not plain text. Save it as plain text in UTF-8.")
    return str(match), match.encoding
