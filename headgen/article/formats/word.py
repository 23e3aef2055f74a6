"""Word documents (.docx), as they read with their tracked changes accepted."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from headgen.article.formats.markdown import titled
from headgen.article.formats.superscripts import levelled
from headgen.core.errors import HeadgenError

_MOST_UNPACKED, _MOST_XML = 100_000_000, 10_000_000  # bytes
# A text box is there twice, the second time as a fallback for old programs.
_PARAGRAPHS = ".//w:p[not(ancestor::*[local-name() = 'Fallback'])]"
# python-docx's own `text` leaves out tracked insertions, fields and content controls.
_RUNS = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom)]"


def read(data: bytes, name: str) -> str:
    import docx
    from docx.opc.exceptions import OpcError

    try:
        _check_size(data, name)
        document = docx.Document(io.BytesIO(data))
        styles = {style.style_id: style.name for style in document.styles}
        found = list(_paragraphs(document.element))
    except (OpcError, zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError) as error:
        raise HeadgenError(f"{name} is a damaged Word document. Save it again.") from error
    paragraphs = [(styles.get(style), text) for style, text in found if text.strip()]
    if not paragraphs:
        raise HeadgenError(f"{name} is a Word document with no text. Pictures are not read.")
    texts = [text for _, text in paragraphs]
    if paragraphs[0][0] in ("Title", "Heading 1") and texts[1:]:
        return titled(texts[0], "\n\n".join(texts[1:]))
    return "\n\n".join(texts)


def _check_size(data: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    xml = sum(member.file_size for member in members if member.filename.endswith(".xml"))
    if xml > _MOST_XML or sum(member.file_size for member in members) > _MOST_UNPACKED:
        raise HeadgenError(
            f"{name} is too large: a Word document may unpack to {_MOST_UNPACKED // 10**6} MB, "
            f"with {_MOST_XML // 10**6} MB of text and formatting. Give one story at a time."
        )


def _paragraphs(document: Any) -> Iterator[tuple[str, str]]:
    """Each one's style and text. Word keeps a large first letter as a paragraph of its own."""
    cap = ""
    for paragraph in document.xpath(_PARAGRAPHS):
        if paragraph.xpath("w:pPr/w:framePr[@w:dropCap != 'none']"):
            cap = _text(paragraph)
        else:
            yield paragraph.style, cap + _text(paragraph)
            cap = ""


def _text(paragraph: Any) -> str:
    from docx.text.font import Font

    runs = []
    for run in paragraph.xpath(_RUNS):
        font, is_own = Font(run), next(run.iterancestors(paragraph.tag)) is paragraph
        if is_own and not (font.strike or font.double_strike or font.hidden):
            runs.append((run.text, bool(font.superscript)))
    return levelled(runs)
