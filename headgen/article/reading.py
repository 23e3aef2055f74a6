"""A file's bytes, as the text that `Article` takes."""

import io
from typing import BinaryIO

from headgen.article.cleaning import MAX_ARTICLE_CHARS, MAX_PAGE_CHARS
from headgen.article.formats import file_kinds, mail, pdf, word
from headgen.article.formats.markup import is_html
from headgen.core.errors import HeadgenError

FORMATS = "text, Markdown, HTML, Word (.docx), PDF, e-mail and subtitles"
MAX_ARTICLE_BYTES = 4 * MAX_ARTICLE_CHARS  # no encoding needs more for an article within the limit
MAX_PAGE_BYTES = MAX_PAGE_CHARS
MAX_FILE_BYTES = 20_000_000  # of a document or an e-mail, with its pictures
_STRAY_NULS = 0.01  # the share of zero bytes that text may have; binary data has more
_COVER_NOTE = 80  # words, up to which an e-mail only introduces its attachment


def read_article(file: BinaryIO, name: str, content_type: str | None = None) -> str:
    """The content decides the format. No more than that format's limit is read.

    `content_type` is the header that a server sent with the file, which may name its charset.
    """
    data = file.read(MAX_ARTICLE_BYTES + 1)
    kind = file_kinds.kind_of(data)
    start = data[:100_000].decode("ascii", "ignore").replace("\0", "")
    if kind in (file_kinds.PDF, file_kinds.WORD, file_kinds.ZIP):
        return _document(_whole(file, data, name, "a document", MAX_FILE_BYTES), name)
    if kind:
        raise _unread(name, kind)
    is_wide = b"\0" in data[:100]  # UTF-16
    if mail.is_mail(start) and not is_wide:
        return _mail(_whole(file, data, name, "an e-mail", MAX_FILE_BYTES), name)
    if is_page := is_html(start):
        data = _whole(file, data, name, "a saved page", MAX_PAGE_BYTES)
    elif len(data) > MAX_ARTICLE_BYTES:
        raise HeadgenError(
            f"{name} is too large: an article may have {MAX_ARTICLE_CHARS:,} characters. "
            "Give one story at a time."
        )
    if (is_page or content_type) and not is_wide:
        from w3lib.encoding import html_to_unicode

        return html_to_unicode(content_type, data)[1]
    return decode(data, name)[0]


def _whole(file: BinaryIO, start: bytes, name: str, what: str, limit: int) -> bytes:
    data = start + file.read(limit + 1 - len(start))
    if len(data) > limit:
        raise HeadgenError(
            f"{name} is too large: {what} may have {limit // 10**6} MB. "
            "Paste the story's text instead."
        )
    return data


def _document(data: bytes, name: str) -> str:
    kind = file_kinds.kind_of(data)
    if kind == file_kinds.PDF:
        return pdf.read(data, name, MAX_ARTICLE_CHARS)
    if kind == file_kinds.WORD:
        return word.read(data, name)
    raise _unread(name, kind)


def _mail(data: bytes, name: str) -> str:
    message = mail.read(data)
    if not message.attachments or message.words > _COVER_NOTE:
        if not message.body.strip():
            raise HeadgenError(f"{name} is an e-mail with no text. Paste the story's text instead.")
        return message.body
    (attached, content), *others = message.attachments.items()
    if others:
        names = ", ".join(message.attachments)
        raise HeadgenError(
            f"{name} has several attachments: {names}. Save the story and give that."
        )
    return read_article(io.BytesIO(content), f"{attached} in {name}")


def _unread(name: str, kind: str) -> HeadgenError:
    return HeadgenError(
        f"{name} is {kind}, and headgen reads {FORMATS}. Copy the story's text out of it."
    )


def decode(data: bytes, name: str) -> tuple[str, str]:
    """The text and its encoding, which is UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "cp1252"]
    match = from_bytes(data, cp_isolation=encodings, preemptive_behaviour=False).best()
    if match is None or str(match).count("\0") > _STRAY_NULS * len(data):
        raise HeadgenError(f"{name} is not plain text. Save it as plain text in UTF-8.")
    return str(match), match.encoding
