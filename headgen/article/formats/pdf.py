"""The text layer of a PDF, as lines with their places."""

import re
import threading
from collections.abc import Iterator
from ctypes import c_double
from statistics import median_low
from typing import Any, NamedTuple

from headgen.article.formats.pdf_paragraphs import Line, paragraphs
from headgen.article.formats.superscripts import levelled
from headgen.core.errors import HeadgenError

MAX_PAGES = 50
_FEWEST_LETTERS = 30  # a scan may still have "Scanned with" and a name as text
_HYPHENS = "\x02\ufffe"  # what PDFium makes of a hyphen that ends a line
# A glyph inside a word that the font gives no letter for, as is common with Devanagari.
_UNNAMED = re.compile(r"(?<=[^\s\0])[\0\ufffd]")
_PDFIUM = threading.Lock()  # it is not safe in threads, which dashboard sessions are


class _Letter(NamedTuple):
    text: str
    x: float
    baseline: float
    height: float


def read(data: bytes, name: str, most_chars: int) -> str:
    import pypdfium2 as pdfium

    try:
        with _PDFIUM, pdfium.PdfDocument(data) as document:
            if len(document) > MAX_PAGES:
                raise HeadgenError(
                    f"{name} has {len(document):,} pages and the limit is {MAX_PAGES}. "
                    "Give one story at a time."
                )
            layers, count = [], 0
            for page in document:
                layers.append(page.get_textpage())
                if (count := count + layers[-1].count_chars()) > most_chars:
                    raise HeadgenError(
                        f"{name} has over {most_chars:,} characters. Give one story at a time."
                    )
            pages = [list(map(_line, _lines(layer))) for layer in layers]
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise HeadgenError(f"{name} is a locked PDF. Save it without its password.") from error
        raise HeadgenError(f"{name} is a damaged PDF. Save or download it again.") from error
    text = "\n\n".join(paragraphs(pages))
    if sum(map(str.isalpha, text)) < _FEWEST_LETTERS:
        raise HeadgenError(
            f"{name} is a PDF with no text layer, such as a scan. "
            "Run it through text recognition (OCR), or paste its text."
        )
    if len(_UNNAMED.findall(text)) > len(text) / 1000:
        raise HeadgenError(
            f"{name} is a PDF whose text layer lacks letters, so its words would be misread. "
            "Give the document that it was made from, or paste its text."
        )
    return text


def _lines(layer: Any) -> Iterator[list[_Letter]]:
    """PDFium's lines, but for the breaks that it puts around a raised mark."""
    from pypdfium2 import raw

    line: list[_Letter] = []
    x, y, box, gap = c_double(), c_double(), raw.FS_RECTF(), ""
    for index in range(layer.count_chars()):
        text = chr(min(raw.FPDFText_GetUnicode(layer.raw, index), 0x10FFFF))
        if text.isspace():
            gap += text
            continue
        raw.FPDFText_GetCharOrigin(layer.raw, index, x, y)
        raw.FPDFText_GetLooseCharBox(layer.raw, index, box)
        letter = _Letter("-" if text in _HYPHENS else text, x.value, y.value, box.top - box.bottom)
        if line and (gap or line[-1].text == "-"):
            last = line[-1]
            moved = abs(letter.baseline - last.baseline) > 0.6 * max(letter.height, last.height)
            if moved or ("\n" in gap and letter.x < last.x):
                yield line
                line = []
            elif gap.strip("\r\n") or (gap and letter.x - last.x > last.height):
                line.append(letter._replace(text=" "))
        line.append(letter)
        gap = ""
    if line:
        yield line


def _line(letters: list[_Letter]) -> Line:
    baseline = median_low(letter.baseline for letter in letters)
    height = median_low(letter.height for letter in letters)
    text = levelled(
        (letter.text, letter.baseline > baseline + height / 6 and letter.height < 0.95 * height)
        for letter in letters
    )
    return Line(text.strip(), letters[0].x, letters[-1].x, baseline, height)
