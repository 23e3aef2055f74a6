"""Corpora: JSON Lines files of {"id", "text", "references"}, plain or compressed as .xz."""

import io
import json
import lzma
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from headgen.article.reading import decode
from headgen.errors import HeadgenError

ROW_EXAMPLE = '{"id": "a1", "text": "The article."}'
_SAMPLE_BYTES = 1 << 20


@dataclass(frozen=True)
class Row:
    id: Any  # as it was written, or the row's number from 1
    text: str = ""
    references: tuple[str, ...] = ()
    error: str = ""  # why the row cannot be used
    fields: dict[str, Any] = field(default_factory=dict, repr=False)  # the whole JSON object


def read_corpus(path: Path) -> Iterator[Row]:
    """Stream the rows, and raise at the first that cannot be used."""
    for row in read_rows(path):
        if row.error:
            raise HeadgenError(f"{path}: {row.error}")
        yield row


def read_rows(path: Path) -> Iterator[Row]:
    """Stream the rows, bad ones too, each with its `error`. Blank lines are not rows."""
    lines = ((place, line) for place, line in enumerate(_lines(path), 1) if line)
    for number, (place, line) in enumerate(lines, 1):
        yield _row(line, number, f"Line {place}")


def _lines(path: Path) -> Iterator[str]:
    if not path.is_file():
        raise HeadgenError(f"{path} is not a file. Give the path of a JSON Lines corpus.")
    try:
        with lzma.open(path) if path.suffix.lower() == ".xz" else path.open("rb") as file:
            sample = file.read(_SAMPLE_BYTES)
            if len(sample) == _SAMPLE_BYTES:  # end it on a line, and on a whole UTF-16 unit
                sample = sample[: (sample.rfind(b"\n") + 2) // 2 * 2]
            _, encoding = decode(sample, str(path))
            file.seek(0)
            for line in io.TextIOWrapper(file, encoding, errors="surrogateescape"):
                yield line.lstrip("\ufeff").strip()
    except (OSError, EOFError, UnicodeError, lzma.LZMAError) as error:
        raise HeadgenError(f"Cannot read {path}: {error}. Check the file.") from error


def _row(line: str, number: int, where: str) -> Row:
    try:
        fields = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        return Row(number, error=f"{where} is not JSON ({cause}). Write it as {ROW_EXAMPLE}.")
    if not isinstance(fields, dict):
        return Row(number, error=f"{where} is not a JSON object. Write it as {ROW_EXAMPLE}.")

    row_id = number if fields.get("id") is None else fields["id"]
    if fault := _fault(line, fields):
        return Row(row_id, error=f"{where} {fault}", fields=fields)
    given = fields.get("references")
    references = given if isinstance(given, list) else [given]
    return Row(
        row_id, fields["text"], tuple(r for r in references if isinstance(r, str)), fields=fields
    )


def _fault(line: str, fields: dict[str, Any]) -> str:
    try:
        line.encode()
    except UnicodeError:
        return "is not in the encoding of the lines before it. Save the file as UTF-8."
    if "text" not in fields:
        return f'has no "text". Put the article under that key; its keys are {list(fields)}.'
    if not isinstance(fields["text"], str) or not fields["text"].strip():
        return 'has no article in "text". Give the article as one string.'
    return ""
