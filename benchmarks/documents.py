"""A story's paragraphs as a file of each format, for the benchmarks and the tests."""

import io
from collections.abc import Sequence
from email.message import EmailMessage
from html import escape
from textwrap import wrap

import docx

Placed = tuple[float, float, float, str]  # x, y, font size, text
_TOP, _BOTTOM, _LEADING = 720, 72, 14  # points


def page_of(paragraphs: Sequence[str]) -> bytes:
    story = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    return f"<html><body><nav>Home</nav><article>{story}</article></body></html>".encode()


def word_of(paragraphs: Sequence[str]) -> bytes:
    document, file = docx.Document(), io.BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(file)
    return file.getvalue()


def mail_of(paragraphs: Sequence[str]) -> bytes:
    message = EmailMessage()
    message["From"], message["Subject"] = "ana@example.org", "For the desk"
    message.set_content("\n\n".join(paragraphs), cte="quoted-printable")
    return message.as_bytes()


def subtitles_of(paragraphs: Sequence[str]) -> bytes:
    cues = enumerate(wrap(" ".join(paragraphs), 40, break_on_hyphens=False), 1)
    return "".join(f"{n}\n00:00:01,000 --> 00:00:02,000\n{cue}\n\n" for n, cue in cues).encode()


def typeset(paragraphs: Sequence[str], width: int = 85) -> list[list[Placed]]:
    pages: list[list[Placed]] = [[]]
    y = _TOP
    for paragraph in paragraphs:
        for line in wrap(paragraph, width, break_on_hyphens=False):
            if y < _BOTTOM:
                pages.append([])
                y = _TOP
            pages[-1].append((72, y, 11, line))
            y -= _LEADING
        y -= _LEADING // 2
    return pages


def pdf_of(pages: Sequence[Sequence[Placed]], trailer: str = "") -> bytes:
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        content = "\n".join(
            f"BT /F {size} Tf {x} {y} Td <{text.encode('cp1252', 'replace').hex()}> Tj ET"
            for x, y, size, text in page
        )
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</F{font}>>>>>>",
            f"<</Length {len(content)}>>stream\n{content}\nendstream",
        ]
    file, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    end = f"trailer<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(file)}\n%%EOF"
    return (file + table + end).encode()
